use_list:
  en: List, test and compare scenes with expected results
  ja: 期待する結果つきの場面（見本）を一覧・テスト・比較する
use_list_long:
  en: A specimen is a short scene with the result that it should have. This lists the built-in ones; the Specimens tab of the playground shows each in full.
  ja: 見本は、期待する結果を添えた短い場面です。このコマンドは組み込みの見本を一覧にします。詳しい内容はプレイグラウンドの「見本」タブで読めます。
use_list_example:
  en: "gate specimens\ngate specimens test --policy policy.yaml specimens/\ngate specimens compare default policy.yaml"
  ja: "gate specimens\ngate specimens test --policy policy.yaml specimens/\ngate specimens compare default policy.yaml"
use_test:
  en: Check specimens against a policy
  ja: 見本をポリシーに照らして確かめる
use_test_long:
  en: Checks the specimens in the files and folders given, or else the built-in ones, against --policy or the defaults. Your own policy and history are left out, so the result is the same on every machine. Exits 0 if all hold, 1 if some differ, 2 on bad input.
  ja: 指定したファイルやフォルダの見本（省略時は組み込みの見本）を、--policy または既定のポリシーで確かめます。個人のポリシーと履歴は使わないので、どの環境でも同じ結果になります。終了コードは、すべて期待どおりなら 0、違いがあれば 1、入力の誤りは 2 です。
use_test_example:
  en: "gate specimens test\ngate specimens test --policy policy.yaml specimens/"
  ja: "gate specimens test\ngate specimens test --policy policy.yaml specimens/"
use_compare:
  en: Report what changes between two policies
  ja: 二つのポリシーで何が変わるかを報告する
use_compare_long:
  en: Plays the specimens given, or those of --design, or else the built-in ones, under both policies, and reports what no longer stops, what now stops and what else changed. With utterances, it also counts how often each policy stops on them, and why. The name “default” stands for the built-in policy.
  ja: 指定した見本（省略時は --design の見本、それもなければ組み込みの見本）を二つのポリシーで動かし、止まらなくなったもの、止まるようになったもの、そのほかの変化を報告します。発話の一覧があれば、それぞれが止まる割合と理由も数えます。「default」と書くと既定のポリシーを指します。
use_compare_example:
  en: "gate specimens compare default policy.yaml\ngate specimens compare old.yaml new.yaml specimens/ --format markdown"
  ja: "gate specimens compare default policy.yaml\ngate specimens compare old.yaml new.yaml specimens/ --format markdown"
use_format:
  en: "the `FORMAT`: text, markdown or json"
  ja: 出力の形式 `FORMAT`：text、markdown、json
step:
  en: step {n}
  ja: ステップ {n}
steps:
  en: steps {first}-{last}
  ja: ステップ {first}〜{last}
after_answer:
  en: after answer {n}
  ja: 返事 {n} のあと
read_en:
  en: read in English
  ja: 英語の入力
read_ja:
  en: read in Japanese
  ja: 日本語の入力
difference:
  en: "{subject}: expected {want}, got {got}"
  ja: "{subject}：期待は {want}、実際は {got}"
unchecked:
  en: expects nothing, so nothing was checked
  ja: 期待する結果がないため、何も確かめていません
all_hold:
  one: "{n} specimen holds."
  en: All {n} specimens hold.
  ja: "{n} 件の見本はすべて期待どおりです。"
some_differ:
  one: "{n} of {total} differs."
  en: "{n} of {total} specimens differ."
  ja: "{total} 件のうち {n} 件が期待と違います。"
asks_fall:
  en: Asks fall from {before} to {after}.
  ja: たずねる回数は {before} 回から {after} 回に減ります。
asks_rise:
  en: Asks rise from {before} to {after}.
  ja: たずねる回数は {before} 回から {after} 回に増えます。
asks_stay:
  en: Asks stay at {after}.
  ja: たずねる回数は {after} 回のままです。
changes:
  one: "{n} of {total} actions is judged differently."
  en: "{n} of {total} actions are judged differently."
  ja: 判定が変わるアクションは {total} 件中 {n} 件です。
hold:
  en: specimens that hold
  ja: 期待どおりの見本
kind_no_longer_stops:
  en: These no longer stop
  ja: 止まらなくなるもの
kind_now_stops:
  en: These now stop
  ja: 止まるようになるもの
kind_changed:
  en: These change in another way
  ja: そのほかの変化
specimen:
  en: Specimen
  ja: 見本
action:
  en: Action
  ja: アクション
before:
  en: Before
  ja: 変更前
after:
  en: After
  ja: 変更後
by_agreement:
  en: an agreement
  ja: 取り決め
by_scope:
  en: scope
  ja: 範囲
by_missing:
  en: something missing
  ja: 情報の不足
pinned:
  en: "{name}: its own “policy” overrides a setting that differs, so that change does not show here."
  ja: "{name}：見本の「policy」が、違いのある設定を上書きしています。その変更はここには表れません。"
