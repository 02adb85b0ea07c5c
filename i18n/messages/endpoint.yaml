bad_url:
  en: GATE_MODEL_URL must be an http or https address, such as http://localhost:11434/v1
  ja: GATE_MODEL_URL には http または https のアドレス（例：http://localhost:11434/v1）を指定してください
no_model:
  en: GATE_MODEL_URL is set, so GATE_MODEL must name the model
  ja: GATE_MODEL_URL を指定した場合は、GATE_MODEL にモデル名が必要です
bad_timeout:
  en: "GATE_MODEL_TIMEOUT is “{value}”; it must be a length of time such as 20s"
  ja: "GATE_MODEL_TIMEOUT の「{value}」は使えません。20s のように時間を指定してください"
unreachable:
  en: "cannot reach the model at {host}: {cause}"
  ja: "{host} のモデルに接続できません：{cause}"
timeout:
  en: "the model did not answer within {timeout}"
  ja: "モデルが {timeout} 以内に応答しませんでした"
status:
  en: "the model server answered {status}: {detail}"
  ja: "モデルのサーバーが {status} を返しました：{detail}"
too_long:
  en: the model's reply is over 1 MiB
  ja: モデルの応答が 1 MiB を超えています
bad_reply:
  en: the server's reply is not a chat completion
  ja: サーバーの応答がチャット補完の形式ではありません
bad_answer:
  en: the model's answer does not fit the schema
  ja: モデルの回答がスキーマに合いません
refused:
  en: the model refused to answer
  ja: モデルが回答を拒否しました
cut_off:
  en: the model's answer was cut off
  ja: モデルの回答が途中で切れました
source:
  en: "This is the reading of the model {model}: a claim, not your answer"
  ja: モデル {model} による解釈です。あなたの返事の代わりにはなりません
fell_back:
  en: "Only the built-in reader was used: {cause}"
  ja: 内蔵の読み取りだけで判定しました：{cause}
bad_context:
  en: "GATE_MODEL_CONTEXT is “{value}”; it must be a number of tokens such as 8192"
  ja: "GATE_MODEL_CONTEXT の「{value}」は使えません。8192 のようにトークン数を指定してください"
too_much:
  en: "nothing was sent: this needs about {needed} tokens and the model's context is taken to be {holds}; if it is larger, set GATE_MODEL_CONTEXT"
  ja: "約 {needed} トークンが必要ですが、モデルのコンテキストは {holds} とみなしているため、送信しませんでした。実際はもっと大きい場合は GATE_MODEL_CONTEXT を指定してください"
