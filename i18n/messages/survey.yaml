title:
  en: Utterances
  ja: 発話
same:
  en: Of {total} utterances, both stop on {after}.
  ja: 発話 {total} 件のうち、止まるのはどちらも {after} です。
fewer:
  en: "Of {total} utterances, it stops on {n} fewer: from {before} down to {after}."
  ja: 発話 {total} 件のうち、止まるものが {n} 件減ります（{before} から {after} へ）。
more:
  en: "Of {total} utterances, it stops on {n} more: from {before} up to {after}."
  ja: 発話 {total} 件のうち、止まるものが {n} 件増えます（{before} から {after} へ）。
let_through:
  en: "Now let through: is each read rightly?"
  ja: そのまま通るようになる発話（解釈は合っていますか？）
now_stopped:
  en: Now stopped
  ja: 止まるようになる発話
times:
  en: x{n}
  ja: "{n} 回"
why:
  en: Why it stops
  ja: 止まる理由
doubtful:
  en: It cannot tell what was meant.
  ja: 意図をつかめていません。
unsure:
  en: Only that the reading is not sure enough.
  ja: 確信度が足りないだけです。
over_limit:
  en: The amount is at or over a limit.
  ja: 金額が上限に達しています。
thresholds:
  en: How often it stops at each “sure from”
  ja: 「確かとみなす線」ごとの、止まる割合
untaught:
  en: Read as none of your intents
  ja: 自分の意図のどれにも当たらなかった発話
never:
  en: An agreement rules it out.
  ja: 「しない」と取り決めてあります。
