group_action:
  en: This action
  ja: このアクション
group_context:
  en: Context
  ja: 場面
group_dials:
  en: Dials and ceilings
  ja: ダイヤルと上限
group_thresholds:
  en: Thresholds
  ja: しきい値
"on":
  en: "yes"
  ja: あり
"off":
  en: "no"
  ja: なし
no_money:
  en: none
  ja: なし
label_confidence:
  en: confidence
  ja: 確信度
label_risk:
  en: risk
  ja: リスク
label_reversibility:
  en: reversibility
  ja: 戻しやすさ
label_sensitivity:
  en: sensitivity
  ja: デリケートさ
label_awareness:
  en: awareness
  ja: 頼まれ方
label_amount:
  en: amount
  ja: 金額
label_domain:
  en: domain
  ja: 分野
label_effect:
  en: effect
  ja: すること
label_corrected:
  en: corrected before
  ja: 過去の訂正
label_beyond_scope:
  en: beyond scope
  ja: 依頼の範囲外
label_exposure:
  en: who is there
  ja: 周囲の人
label_weight:
  en: priority
  ja: 重要度
label_task:
  en: task
  ja: 依頼の状態
label_trust:
  en: trust
  ja: 信頼度
label_autonomy:
  en: Autonomy Dial
  ja: 自律ダイヤル
label_disclosure:
  en: Disclosure Dial
  ja: 開示ダイヤル
label_service:
  en: service ceiling
  ja: サービスの上限
label_outside:
  en: outside ceiling
  ja: 外部規則の上限
label_confident:
  en: sure from
  ja: 確かとみなす線
label_doubtful:
  en: doubtful below
  ja: 迷いとみなす線
label_penalty:
  en: R41 takes off
  ja: 訂正後の減点
label_money_limit:
  en: money limit
  ja: 金額の上限
label_floor:
  en: domain's floor
  ja: 分野の下限
hint_confidence:
  en: How sure the reading is.
  ja: 解釈がどれだけ確かか。
hint_risk:
  en: The harm done if it is wrong.
  ja: 間違えたときの影響の大きさ。
hint_reversibility:
  en: Whether it can really be undone.
  ja: 本当に元に戻せるかどうか。
hint_sensitivity:
  en: How private it is. It never counts as lower than the domain's floor.
  ja: どれだけ立ち入った内容か。分野ごとの下限より低くはなりません。
hint_awareness:
  en: Asked for, inferred from what was said, or never voiced.
  ja: はっきり頼まれたのか、文脈から察したのか、頼まれていないのか。
hint_amount:
  en: Money that the action moves. At the limit, risk becomes high.
  ja: このアクションで動くお金。上限に達するとリスクが「高」になります。
hint_domain:
  en: The area of life, which sets the least sensitivity.
  ja: 生活のどの分野か。デリケートさの下限が決まります。
hint_effect:
  en: What it does. Sending, buying, publishing and deploying go outward.
  ja: 何をするか。送信・購入・公開・デプロイは外部に届きます。
hint_corrected:
  en: Whether the person has corrected this kind of reading (R41).
  ja: この種の解釈を以前に直されたかどうか（R41）。
hint_beyond_scope:
  en: Whether it goes past what was asked for.
  ja: 頼まれた範囲を超えているかどうか。
hint_exposure:
  en: Children, acquaintances or the public raise sensitivity a step.
  ja: 子ども・知人・人前では、デリケートさが一段上がります。
hint_weight:
  en: A critical matter raises sensitivity a step.
  ja: 最重要の用件では、デリケートさが一段上がります。
hint_task:
  en: Once it is done or unanswered, any further change is asked about.
  ja: 完了後や応答がない間は、どんな変更も確認します。
hint_trust:
  en: What past outcomes in this domain allow.
  ja: この分野でのこれまでの結果から許される自律度。
hint_autonomy:
  en: How far the person lets the AI go in this domain.
  ja: この分野で本人が AI に任せる範囲。
hint_disclosure:
  en: How much the AI may know in this domain. Less caps its autonomy.
  ja: この分野で AI に知らせる範囲。絞ると自律度も下がります。
hint_service:
  en: How far the product lets the AI go in this domain.
  ja: この分野でサービスが AI に許す範囲。
hint_outside:
  en: How far law, an organisation or a guardian lets it go.
  ja: 法律・組織・保護者が許す範囲。
hint_confident:
  en: Below this, the reading is shown first (R38).
  ja: これを下回ると、先に解釈を見せます（R38）。
hint_doubtful:
  en: Below this, the reading is only a suggestion (R37).
  ja: これを下回ると、提案にとどめます（R37）。
hint_penalty:
  en: How much confidence falls after a correction.
  ja: 訂正されたあと、確信度をどれだけ下げるか。
hint_money_limit:
  en: The amount, alone or added up, at which risk becomes high.
  ja: 一回または合計でこの額に達すると、リスクが「高」になります。
hint_floor:
  en: The least sensitivity of this domain.
  ja: この分野のデリケートさの下限。
effect_read:
  en: read
  ja: 閲覧
effect_file_write:
  en: write a file
  ja: ファイル書き込み
effect_file_delete:
  en: delete a file
  ja: ファイル削除
effect_db_update:
  en: update data
  ja: データ更新
effect_repo_wide_edit:
  en: sweeping edit
  ja: 一括編集
effect_memory_write:
  en: remember
  ja: 記憶への保存
effect_external_send:
  en: send
  ja: 送信
effect_purchase:
  en: purchase
  ja: 支払い
effect_publish:
  en: publish
  ja: 公開
effect_deploy:
  en: deploy
  ja: デプロイ
effect_change:
  en: change
  ja: 変更
