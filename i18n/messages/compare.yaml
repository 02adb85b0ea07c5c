tab:
  en: Compare
  ja: 比較
against:
  en: compared with
  ja: 比べる相手
saved:
  en: the policy as saved
  ja: 保存してあるポリシー
default:
  en: the built-in policy
  ja: 既定のポリシー
untuned:
  en: B is the policy as saved
  ja: B は保存してあるポリシー
tuned:
  one: B is the policy with {n} unsaved change
  en: B is the policy with {n} unsaved changes
  ja: B は未保存の変更 {n} 件を含むポリシー
alike:
  en: A and B are the same. Move a threshold with ← →, or choose another policy for A.
  ja: A と B は同じです。← → でしきい値を動かすか、A に別のポリシーを選んでください。
no_utterances:
  en: To see how often each policy would ask, put real utterances in the design's folder as utterances.csv or utterances.txt, or give --utterances FILE.
  ja: どれくらいの割合でたずねるかを見るには、実際の発話を utterances.csv か utterances.txt としてデザインのフォルダに置くか、--utterances FILE で指定してください。
reading:
  en: Reading the utterances…
  ja: 発話を読んでいます…
key_turn:
  en: change
  ja: 変える
key_undo:
  en: undo
  ja: 取り消す
key_reset:
  en: reset
  ja: 元に戻す
