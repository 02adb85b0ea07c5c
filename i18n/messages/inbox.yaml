not_private:
  en: "{path} must be a folder that only you can enter"
  ja: "{path} は、本人だけが入れるフォルダーである必要があります"
other_version:
  en: the open inbox is another version of gate; close it and open it again
  ja: 開いている受信箱は別のバージョンの gate です。いったん閉じて開き直してください
