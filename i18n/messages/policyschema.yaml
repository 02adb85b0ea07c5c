top_thresholds:
  en: Where confidence stops being enough.
  ja: 確信度のしきい値。
top_corrections:
  en: What a correction does to later confidence (R41).
  ja: 訂正がその後の確信度に与える影響（R41）。
top_domains:
  en: Each domain's sensitivity floor. A new name adds a domain.
  ja: 分野ごとのデリケートさの下限。新しい名前を書くと分野が増えます。
top_limits:
  en: How much may go ahead unasked.
  ja: 確認なしで進めてよい量。
top_autonomy:
  en: The Autonomy Dial, for all domains or for each.
  ja: 自律ダイヤル。全体でも分野ごとでも指定できます。
top_disclosure:
  en: The Disclosure Dial, for all domains or for each.
  ja: 開示ダイヤル。全体でも分野ごとでも指定できます。
top_ceilings:
  en: Limits on autonomy for the actions selected. The lowest wins.
  ja: 選んだアクションの自律度の上限。最も低いものが効きます。
top_agreements:
  en: What is never done, always asked, or allowed.
  ja: しないこと、必ずたずねること、許可することの取り決め。
top_packets:
  en: Whether a heavy action must give its grounds.
  ja: 重いアクションに根拠の提示を求めるかどうか。
top_heavy_effects:
  en: The effects that make an action heavy.
  ja: 重いアクションとして扱う作用。
top_propose_after:
  en: Good outcomes, or yeses, in a row before a loosening is proposed.
  ja: 緩和を提案するまでに必要な、良い結果や承認の連続回数。
top_calibrate_after:
  en: Corrections in a session before calibrate is advised.
  ja: calibrate を勧めるまでの、セッション内の訂正回数。
top_commands:
  en: Scores for your own shell commands.
  ja: 自分のコマンドの評価。
top_approvers:
  en: Each approver's passphrase hash, from gate policy passphrase.
  ja: 承認者ごとのパスフレーズのハッシュ。gate policy passphrase で作ります。
threshold_doubtful:
  en: Below this, the Gate asks (R37).
  ja: これを下回るとたずねます（R37）。
threshold_confident:
  en: Below this, the Gate shows its reading first (R38).
  ja: これを下回ると、先に解釈を見せます（R38）。
correction_penalty:
  en: What is taken off confidence.
  ja: 確信度から引く量。
correction_yeses:
  en: The yeses running that end the penalty.
  ja: 減点が解けるまでの連続承認回数。
domain_floor:
  en: The least sensitivity that its actions have.
  ja: この分野のデリケートさの下限。
limit_money:
  en: The limit on spending, by currency code.
  ja: 通貨コードごとの金額の上限。
limit_counts:
  en: The limit on the number of actions, by effect.
  ja: 作用ごとの回数の上限。
limit_window:
  en: The period that totals cover, such as 24h or 7d.
  ja: 合計をとる期間。24h や 7d など。
limit_repeats:
  en: The limit on identical outward actions.
  ja: 外部への同一アクションの回数の上限。
limit_repeat_window:
  en: The period that repeats are counted in.
  ja: 繰り返しを数える期間。
limit_patterns:
  en: Limits with totals of their own.
  ja: 合計を別に数える上限。
own_money:
  en: Its limit on spending, by currency code.
  ja: 通貨コードごとの金額の上限。
own_count:
  en: Its limit on the number of actions.
  ja: 回数の上限。
own_shared:
  en: The general limit applies too.
  ja: 全体の上限もあわせて適用する。
select_pattern:
  en: Selects by pattern or intent. * matches any text.
  ja: パターンか intent で選びます。* は任意の文字列です。
select_domain:
  en: Selects by domain.
  ja: 分野で選びます。
select_effects:
  en: Selects actions with any of these effects.
  ja: いずれかの作用を持つアクションを選びます。
select_target:
  en: Selects by who or what is acted on.
  ja: 相手や対象で選びます。
select_command:
  en: Selects by one simple command of a shell command.
  ja: シェルのコマンドに含まれる個々のコマンドで選びます。
select_glob:
  en: Makes a * in the command stop at a slash, as in a path. Only ** crosses folders.
  ja: コマンド中の * をパスと同じようにスラッシュで止めます。フォルダーをまたぐのは ** だけです。
select_key:
  en: Selects by the key derived from domain, effects and target.
  ja: 分野・作用・対象から作られるキーで選びます。
ceiling_level:
  en: The most autonomy that is allowed.
  ja: 許す自律度の上限。
ceiling_term:
  en: The term that it lowers. Read only in a --policy file or a specimen.
  ja: どの項を下げるか。--policy のファイルと見本でだけ有効です。
ceiling_approver:
  en: Who must answer in the person's place.
  ja: 本人に代わって答える承認者。
agreement_kind:
  en: What is agreed. An allow needs domain and effects.
  ja: 取り決めの種類。allow には domain と effects が必要です。
agreement_note:
  en: Why; shown when it applies.
  ja: 理由。適用されたときに表示します。
agreement_session:
  en: The one session in which it holds.
  ja: このセッションでだけ有効にします。
agreement_amount:
  en: The most money that an allow covers.
  ja: allow が認める金額の上限。
agreement_bound:
  en: What a recorded yes resolved to. The Gate writes it; only the id is compared.
  ja: 記録された「はい」が実際に指していたもの。ゲートが書き込み、照合には id だけを使う。
agreement_literal:
  en: Treat * as an ordinary character.
  ja: "* を普通の文字として扱う。"
worst_confidence:
  en: The lowest confidence that an allow covers.
  ja: allow が認める確信度の下限。
worst_risk:
  en: The highest risk that an allow covers.
  ja: allow が認めるリスクの上限。
worst_reversibility:
  en: The lowest reversibility that an allow covers.
  ja: allow が認める戻しやすさの下限。
worst_sensitivity:
  en: The highest sensitivity that an allow covers.
  ja: allow が認めるデリケートさの上限。
command_match:
  en: The words that the command begins with.
  ja: コマンドの先頭の語。
top_checkpoints:
  en: Bounds on the copies that gate undo restores.
  ja: gate undo が復元に使う控えの上限。
checkpoint_keep:
  en: How long a checkpoint is kept. The default is 7d.
  ja: チェックポイントの保管期間。既定は 7d。
checkpoint_size:
  en: The room for all checkpoints together, or off for none. The default is 2GiB.
  ja: チェックポイント全体の容量。off で作成しません。既定は 2GiB。
top_journal:
  en: Bounds on the journal.
  ja: ジャーナルの上限。
journal_keep:
  en: How long a routine decision is kept, or forever. The default is 30d.
  ja: 確認なしで進んだ日常的な判断の保管期間。forever で無期限。既定は 30d。
journal_size:
  en: Past this size, routine decisions go after 7 days, unless keep is forever. The default is 256MiB.
  ja: この容量を超えると、日常的な判断を 7 日で削除します。keep が forever のときは削除しません。既定は 256MiB。
agreement_over:
  en: An ask or never agreement applies only above this amount.
  ja: この金額を超えるときだけ、ask や never を適用します。
