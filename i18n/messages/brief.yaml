nowhere:
  en: there is no session to keep these words in
  ja: この発言を記録するセッションがありません
title:
  en: Briefs
  ja: ブリーフ
kind_order:
  en: ordered
  ja: 依頼
kind_limit:
  en: ruled out
  ja: 禁止
kind_freeze:
  en: ruled out
  ja: 禁止
kind_task:
  en: task
  ja: 作業範囲
kind_held:
  en: held
  ja: 保留
quote:
  en: “{words}”
  ja: 「{words}」
finished:
  en: task finished
  ja: 作業は終了
any_change:
  en: any change
  ja: すべての変更
small:
  en: a small change
  ja: 小さな変更
except:
  en: changing anything but {things}
  ja: "{things} 以外の変更"
sparing:
  en: "{meaning}, except {things}"
  ja: "{meaning}（{things} を除く）"
new_files:
  en: creating files
  ja: ファイルの新規作成
act_on:
  en: "{act}: {things}"
  ja: "{act}：{things}"
act_read:
  en: reading
  ja: 読み取り
act_write:
  en: changing
  ja: 変更
act_delete:
  en: deleting
  ja: 削除
act_run:
  en: running
  ja: 実行
act_install:
  en: installing
  ja: インストール
act_send:
  en: sending
  ja: 送信
act_push:
  en: pushing
  ja: プッシュ
act_force_push:
  en: force-pushing
  ja: 強制プッシュ
act_publish:
  en: publishing
  ja: 公開
act_deploy:
  en: deploying
  ja: デプロイ
act_pay:
  en: paying
  ja: 支払い
act_commit:
  en: committing
  ja: コミット
act_open_pr:
  en: opening a pull request
  ja: プルリクエストの作成
act_merge:
  en: merging
  ja: マージ
act_comment:
  en: commenting
  ja: コメントの投稿
act_discard:
  en: discarding or rewriting work
  ja: 作業の破棄や履歴の書き換え
act_branch:
  en: making or switching branches
  ja: ブランチの作成や切り替え
act_database:
  en: changing the database
  ja: データベースの変更
no_entries:
  en: No order or limit stands.
  ja: いま有効な依頼や禁止はありません。
none_here:
  en: Nothing has been heard in this project yet. “gate brief --all” shows the others.
  ja: このプロジェクトでは、まだ何も聞いていません。ほかのプロジェクトは「gate brief --all」で見られます。
none_yet:
  en: What you tell your agents to do, and not to do, will be listed here.
  ja: エージェントに頼んだことと、禁止したことがここに並びます。
no_session:
  en: “{session}” names {n} sessions, not one. “gate brief --all” lists them
  ja: 「{session}」に当てはまるセッションが {n} 件あり、1 件に決まりません。「gate brief --all」で一覧できます
no_entry:
  en: the brief has no entry {n}
  ja: ブリーフに {n} 番の項目はありません
not_understood:
  en: no order or limit was found in “{words}”, so nothing has changed. Try plain words, such as “don't push” or “don't touch tests/”
  ja: 「{words}」からは依頼も禁止も読み取れなかったため、何も変えていません。「pushしないで」「tests/ は触らないで」のように書いてください
task_over:
  en: that task has ended, and an order lasts only as long as its task. Tell the agent instead
  ja: その作業は終わっています。依頼が有効なのは作業中だけなので、エージェントに直接伝えてください
changed:
  en: the brief has changed meanwhile, so nothing was done. Look at it again
  ja: 確認している間にブリーフが変わったため、何もしていません。もう一度確かめてください
would_lift:
  en: "Lift: {kind}, {meaning} (“{words}”)"
  ja: 解除：{kind}・{meaning}（「{words}」）
would_add:
  en: "Add: {kind}, {meaning} (“{words}”)"
  ja: 追加：{kind}・{meaning}（「{words}」）
confirm_lift:
  en: Press Enter to lift this.
  ja: Enter でこの項目を解除します。
key_briefs:
  en: briefs
  ja: ブリーフ
key_move:
  en: move
  ja: 移動
key_lift:
  en: lift
  ja: 解除
key_reword:
  en: reword
  ja: 言い直す
key_add:
  en: add
  ja: 追加
key_cancel:
  en: cancel
  ja: やめる
plain_entry:
  en: "Brief of {project}, entry {n}, {kind}: {meaning}. You said “{words}”. “gate brief” changes it."
  ja: "{project} のブリーフ {n} 番、{kind}：{meaning}（「{words}」）。変更は「gate brief」でできます。"
bans:
  en: "This project's notes rule these out. As agreements they would hold in this project only:"
  ja: このプロジェクトのメモでは、次のことが禁止されています。取り決めにすると、このプロジェクトの中だけで有効になります：
no_bans:
  en: This project's CLAUDE.md, AGENTS.md and GEMINI.md hold no plain ban that is not yet an agreement.
  ja: このプロジェクトの CLAUDE.md・AGENTS.md・GEMINI.md に、まだ取り決めになっていない明確な禁止事項はありません。
ask_bans:
  en: Make them agreements?
  ja: 取り決めにしますか？
hint_bans:
  en: "To make them agreements: gate brief import --yes"
  ja: 取り決めにするには：gate brief import --yes
