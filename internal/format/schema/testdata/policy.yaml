$schema: policy.schema.json
domains:
  travel: {floor: medium}
autonomy: notify
agreements:
  - {kind: allow, domain: work, effects: [publish], bound: {command: git push, branch: main, id: 5f2c}}
checkpoints: {keep: 3d, size: 500MiB}
journal: {keep: 90d, size: 1GiB}
