$schema: policy.schema.json
domains:
  travel: {floor: medium}
autonomy: notify
