syntax:
  en: not valid JSON; only the last line of a transcript may be cut off
  ja: JSON として読めません。途中で切れていてよいのは最後の行だけです
no_rows:
  en: it is JSON, but holds no messages with “role” and “content”
  ja: JSON ですが、「role」と「content」を持つメッセージがありません
none_for_project:
  en: no transcript for {dir} under {projects}; name one with --transcript
  ja: "{dir} の会話記録が {projects} にありません。--transcript で指定してください"
no_session:
  en: no session “{session}” under {projects}
  ja: セッション「{session}」が {projects} にありません
many_sessions:
  en: "{n} sessions begin with “{session}”; give more of the id"
  ja: 「{session}」で始まるセッションが {n} 件あります。ID をもう少し長く指定してください
unknown_role:
  en: unknown role “{role}”; the person's messages take “user”, and the others “assistant”, “system”, “tool” or the like
  ja: 「{role}」という role はありません。本人の発言は「user」、それ以外は「assistant」「system」「tool」などにしてください
no_role:
  en: a message has no “role”, so there is no telling whether it is the person's
  ja: 「role」のないメッセージがあり、本人の発言かどうか判断できません
no_content:
  en: a message of the person's has no “content”
  ja: 本人のメッセージに「content」がありません
