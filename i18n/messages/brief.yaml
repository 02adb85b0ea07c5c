nowhere:
  en: there is no session to keep these words in
  ja: この発言を記録するセッションがありません
