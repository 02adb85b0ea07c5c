sentence:
  en: "This covers {what}, as long as it is no riskier than now."
  ja: "今回よりリスクが高くない限り、{what}は確認なしで進めます。"
command:
  en: "“{name}”"
  ja: "「{name}」"
kind:
  en: "actions of the same kind as “{name}”"
  ja: "「{name}」と同じ種類の操作"
only:
  en: "{what} (only {terms})"
  ja: "{what}（{terms} に限る）"
amount:
  en: "up to {amount}"
  ja: "上限 {amount}"
facet_branch:
  en: "to the branch {name}"
  ja: "ブランチ {name}"
facet_remote:
  en: "on the remote {name}"
  ja: "リモート {name}"
facet_database:
  en: "on the database {name}"
  ja: "データベース {name}"
facet_recipient:
  en: "to {name}"
  ja: "宛先 {name}"
facet_target:
  en: "for {name}"
  ja: "対象 {name}"
facet_settings:
  en: "with {name}"
  ja: "設定 {name}"
facet_within:
  en: "as part of “{name}”"
  ja: "「{name}」の一部としての実行"
facet_folder:
  en: "in the folder {name}"
  ja: "フォルダ {name}"
facet_project:
  en: "in the project {name}"
  ja: "プロジェクト {name}"
