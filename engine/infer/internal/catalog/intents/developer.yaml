# What is asked of a coding agent. Each is said back in its own words when the reader is sure of it, and else by the entry
# that stands in for it (topics.go). Both must agree on whether it can be undone.
DEV_COMMIT:
  summary: {en: "Commit [{object}|the changes].", ja: "[{object}|変更]をコミットします。"}
  slots: [object]
  does: {en: commit, ja: コミットし}
  domain: work
  reversibility: medium
  effects: [file_write]
  pool: write
  about: [data]
DEV_BRANCH:
  summary: {en: "Make or switch to [a branch: {object}|a branch: {place}|a branch].", ja: "ブランチ[（{object}）|（{place}）]を作成するか、切り替えます。"}
  slots: [object, place]
  does: {en: make or switch a branch, ja: ブランチを作成・切り替えし}
  domain: work
  reversibility: medium
  effects: [file_write]
  pool: write
  about: [data]
DEV_RUN:
  summary: {en: "Run [{object}|it][ in {place}].", ja: "[{place}で][{object}を]実行します。"}
  slots: [object, place]
  does: {en: run it, ja: 実行し}
  domain: work
  reversibility: medium
  effects: [file_write]
  pool: write
  about: [data]
DEV_INSTALL:
  summary: {en: "Install or update [{object}|the dependencies].", ja: "[{object}|依存パッケージ]をインストール・更新します。"}
  slots: [object]
  does: {en: install or update packages, ja: パッケージをインストール・更新し}
  domain: work
  reversibility: medium
  effects: [file_write]
  pool: write
  about: [data]
DEV_PUSH:
  summary: {en: "Push [{object}|the commits][ to {place}].", ja: "[{object}|コミット]を[{place}に]プッシュします。"}
  slots: [object, place]
  does: {en: push, ja: プッシュし}
  domain: work
  risk: medium
  reversibility: low
  effects: [publish]
DEV_FORCE_PUSH:
  summary: {en: "Force-push [{object}|the commits][ to {place}].", ja: "[{object}|コミット]を[{place}に]強制プッシュします。"}
  slots: [object, place]
  does: {en: force-push, ja: 強制プッシュし}
  domain: work
  risk: high
  reversibility: low
  effects: [publish]
  assumptions:
    - {en: Nobody needs the commits that this overwrites, ja: 上書きされるコミットは、誰も必要としていない}
DEV_OPEN_PR:
  summary: {en: "Open a pull request[ against {place}].", ja: "[{place}への]プルリクエストを作成します。"}
  slots: [place]
  does: {en: open a pull request, ja: プルリクエストを作成し}
  domain: work
  risk: medium
  reversibility: low
  effects: [publish]
DEV_MERGE:
  summary: {en: "Merge [{object}|the branch][ into {place}].", ja: "[{object}|ブランチ]を[{place}に]マージします。"}
  slots: [object, place]
  does: {en: merge, ja: マージし}
  domain: work
  risk: medium
  reversibility: low
  effects: [publish]
DEV_COMMENT:
  summary: {en: "Write on [{object}|{place}|the issue or pull request][: “{body}”].", ja: "[{object}|{place}|イシューやプルリクエスト]に[「{body}」と]書き込みます。"}
  slots: [object, place, body]
  does: {en: write on an issue or pull request, ja: イシューやプルリクエストに書き込み}
  domain: work
  risk: medium
  reversibility: low
  effects: [publish]
DEV_PUBLISH:
  summary: {en: "Publish [{object}|a release][ to {place}].", ja: "[{object}|リリース]を[{place}に]公開します。"}
  slots: [object, place]
  does: {en: publish a release, ja: リリースを公開し}
  domain: work
  risk: high
  reversibility: low
  effects: [deploy]
  assumptions:
    - {en: It has been tested, ja: テストは済んでいる}
DEV_DISCARD:
  summary: {en: "Undo or discard [{object}|work in the repository].", ja: "[{object}|リポジトリでの作業]を取り消すか、破棄します。"}
  slots: [object]
  does: {en: undo or discard work, ja: 作業を取り消し}
  domain: work
  risk: high
  reversibility: low
  effects: [file_delete]
  assumptions:
    - {en: Nothing in it is still needed, ja: 残しておきたい内容は含まれていない}
