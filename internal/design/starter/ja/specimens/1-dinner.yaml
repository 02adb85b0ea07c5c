version: 1
title: ごはんの時間
story: 残業中に、猫のことを思い出しました。たずねるほどのことは何もありません。
input: 猫にごはんをあげておいて
expect: {intent: FEED_CAT, outcome: proceed}
