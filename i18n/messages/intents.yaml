builtin_domain:
  en: "{name} is a built-in domain; a policy sets its floor"
  ja: "{name} は組み込みの分野です。下限はポリシーで設定してください"
no_examples:
  en: an intent needs at least one example phrase
  ja: 意図には例文が 1 つ以上必要です
unlisted_role:
  en: the sentence names {name}, which is not under roles
  ja: 文中の {name} が roles にありません
builtin_name:
  en: "{name} is a built-in intent, which can only gain phrases; give your own another name"
  ja: "{name} は組み込みの意図なので、足せるのは例文だけです。自分の意図には別の名前を付けてください"
