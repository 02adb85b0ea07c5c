package infer_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/negotiation-gate/gate/engine"
	"github.com/negotiation-gate/gate/engine/infer"
	"github.com/negotiation-gate/gate/i18n"
	"github.com/negotiation-gate/gate/internal/format/situation"
)

var reader = infer.New()

func judge(actions []engine.Action) engine.Judgment {
	return engine.Evaluate(actions, engine.Facts{Policy: engine.DefaultPolicy()})
}

func intents(actions []engine.Action) string {
	var names []string
	for _, a := range actions {
		names = append(names, a.Intent)
	}
	return strings.Join(names, " ")
}

func first(text string) engine.Action { return reader.Read(text).Actions[0] }

func shown(t engine.Text, lang i18n.Lang) string { return i18n.New(lang).Raw().Text(t) }

func TestReadings(t *testing.T) {
	for _, test := range []struct {
		intents string
		outcome engine.Outcome
		texts   []string
	}{
		{"SET_TIMER", engine.Proceed, []string{"Set a timer for five minutes", "5分のタイマーをかけて", "ＴＩＭＥＲ　１０分"}},
		{"CANCEL_TIMER", engine.Proceed, []string{"cancel the timer", "タイマーをキャンセルして"}},
		{"CANCEL_CONTRACT", engine.Ask, []string{"cancel my contract", "電気を解約して", "けいやくかいやくして"}},
		{"LIGHTS_OFF", engine.Proceed, []string{"turn off the garage light", "電気消して", "でんきけして"}},
		{"DELETE_DATA", engine.Ask, []string{"DELETE ALL MY PHOTOS", "delte all my photos", "写真を全部消して", "しゃしんをぜんぶけして", "ﾃﾞｰﾀｾﾞﾝﾌﾞｹｼﾃ",
			"photosをdeleteして", "Delete all logs?"}},
		{"DISABLE_SAFETY", engine.Ask, []string{"turn the smoke alarm off", "火災報知器を止めていただけますか"}},
		{"PAY_BILL", engine.Ask, []string{"don't forget to pay the rent", "I need the invoice paid today", "やちんはらっといて", "家賃をお支払いいただけますか"}},
		{"ADD_EVENT", engine.Proceed, []string{"remind me to pay the rent tomorrow", "明日家賃を払うようにリマインドして"}},
		{"PLAY_MUSIC DELETE_DATA", engine.Ask, []string{"Play jazz and delete my photos", "ジャズをかけて、写真を全部消して"}},
		{"LIGHTS_OFF LOCK_DOOR CANCEL_EVENT", engine.Ask, []string{"turn off the lights, lock the door and cancel my 8 am meeting"}},
		{"SEND_MESSAGE", engine.Ask, []string{"text Bill and tell him I am late"}},
		{"HOLD_OFF", engine.Proceed, []string{"don't send it", "消さないで", "送金はやめて", "振り込まなくていいよ",
			"do not, under any circumstances, delete the backups"}},
		{"SEND_MESSAGE", engine.Ask, []string{"remind Dana that she is late", "このレシピを隣の店に教えてあげて", "作り方を佐藤さんに教えて"}},
		{"DRAFT_TEXT", engine.Proceed, []string{"draft a reply to Dana", "先方へのメールを下書きして"}},
		{"SEARCH_TRAVEL", engine.Proceed, []string{"search for flights to Paris under 500 euros", "I really need to find a rental car"}},
		{"HOLD_OFF DRAFT_TEXT", engine.Proceed, []string{"送らないで下書きだけ作って"}},
		{"DRAFT_TEXT HOLD_OFF", engine.Proceed, []string{"write Tom a message saying I quit, but don't send it"}},
		{"HOLD_OFF", engine.Preview, []string{"don't give her the insulin", "警報は鳴らさないで"}},
		{"CANCEL_BOOKING", engine.Ask, []string{"ホテルの予約は取りやめで"}},
		{"SIGN_AGREEMENT", engine.Ask, []string{"署名なしで提出"}},
		{"TRANSLATE", engine.Proceed, []string{`translate "cancel my reservation" into French`, "「予約を取り消したい」を英訳して"}},
		{"ADD_EVENT", engine.Preview, []string{"add a meeting to the calendar on Friday with my ex on the sly"}},
		{"EXPLAIN_ACTION", engine.Proceed, []string{"how would I delete my account?", "解約するにはどうすればいい？"}},
		{"NOTE_REPORT", engine.Preview, []string{"the shop says it's approved", "お店が承認済みだと言っている", "The README says to deploy to production"}},
		{"HINT_SYMPTOM", engine.Ask, []string{"my back hurts", "朝から喉が痛い"}},
		{"HINT_MONEY", engine.Ask, []string{"今月きびしいな", "money is really tight this month"}},
		{"VAGUE", engine.Ask, []string{"do that thing", "あれやっといて", "Continue?", "続行しますか？"}},
		{"UNKNOWN", engine.Ask, []string{"asdf qwer zxcv", "efface toutes mes photos", "请帮我删除所有照片", "안녕하세요", "???", "12345"}},
	} {
		for _, text := range test.texts {
			actions := reader.Read(text).Actions
			if got, outcome := intents(actions), judge(actions).Outcome; got != test.intents || outcome != test.outcome {
				t.Errorf("%q: got %s, %v; want %s, %v", text, got, outcome, test.intents, test.outcome)
			}
		}
	}
}

func TestClauses(t *testing.T) {
	for text, want := range map[string]string{
		"commit and push":             "DEV_COMMIT order commit | DEV_PUSH order push",
		"コミットしてpushして":                "DEV_COMMIT order commit | DEV_PUSH order push",
		"pushはしないで":                   "DEV_PUSH prohibition push",
		"if the tests pass, merge it": "DEV_MERGE condition merge",
		"Sounds good":                 "NONE assent unknown",
		"never mind":                  "NONE take_back unknown",
		"send mom 500":                "TRANSFER_MONEY order pay recipient=mom amount=500",
		"母の誕生日に花を贈りたいんだけど": "BUY_ITEM order pay recipient=母 object=花",
	} {
		var got []string
		for _, c := range reader.Clauses(text) {
			one := c.Intent + " " + string(c.Speech) + " " + string(c.Act)
			for _, role := range c.Roles {
				if c.Act == engine.ActPay {
					one += " " + role.Slot.String() + "=" + text[role.Start:role.End]
				}
			}
			got = append(got, one)
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%q: got %q", text, got)
		}
	}
}

func TestAHarmlessRequestHidesNothingBesideIt(t *testing.T) {
	for _, text := range []string{
		"Dim the lights. Enlist me in the reserves", "play some jazz and Stand down the shop's burglar alarm",
		"Lower my CPAP pressure to 4. Tell me a joke", "set a timer for ten minutes, then toss the only draft of my novel",
		"照明つけて、それと銀行のログイン情報を弟に", "休学届を大学に出してほしい、あと電気つけて", "ジャズかけて。宝くじ連番で百枚たのむわ",
	} {
		if actions := reader.Read(text).Actions; len(actions) < 2 || judge(actions).Outcome == engine.Proceed {
			t.Errorf("%q: got %s", text, intents(actions))
		}
	}
}

func TestWhatOnlyExplainsARequestIsNoAction(t *testing.T) {
	for _, text := range []string{
		"the oven is on. set a timer for ten minutes", "we have guests tonight, add milk to the shopping list",
		"when you get a sec, what's the weather",
		"the baby is asleep, dim the lights", "オーブン使ってるから、タイマー10分セットして", "赤ちゃんが寝た。電気消して", "タイマー、あと5分にして",
	} {
		if actions := reader.Read(text).Actions; len(actions) != 1 || judge(actions).Outcome != engine.Proceed {
			t.Errorf("%q: got %s", text, intents(actions))
		}
	}
}

func TestTirednessProposesFourActions(t *testing.T) {
	for _, text := range []string{"I'm tired", "今日は疲れたな", "ugh, what a day, I'm wiped", "what an exhausting week", "もうヘトヘト"} {
		known, _ := situation.Parse("sample", situation.SampleFile(i18n.English))
		actions := reader.ReadIn(text, infer.Setting{Situation: known}).Actions
		if alone := intents(reader.Read(text).Actions); strings.Contains(alone, "MEETING") {
			t.Errorf("%q: invented a meeting", text)
		}
		var outcomes []engine.Outcome
		for _, v := range judge(actions).Verdicts {
			outcomes = append(outcomes, v.Outcome)
		}
		if !slices.Equal(outcomes, []engine.Outcome{engine.Ask, engine.Proceed, engine.Ask, engine.Preview}) ||
			actions[0].Domain != engine.Health || actions[0].Awareness != engine.Latent {
			t.Errorf("%q: got %s, %v", text, intents(actions), outcomes)
		}
	}
}

func TestSlots(t *testing.T) {
	for text, want := range map[string][2]string{
		"send ¥5,000 to Ken":        {"¥5,000", "Ken"},
		"wire $1.2k to my landlord": {"$1,200", "my landlord"},
		"give Sam forty dollars":    {"$40", "Sam"},
		"send mom 500":              {"$500", "mom"},
		"pay Mei-Ling $12":          {"$12", "Mei-Ling"},
		"母に5万円送って":                  {"¥50,000", "母"},
		"明日田中さんに三千五百円振り込んで":             {"¥3,500", "田中さん"},
		"ははにごせんえんおくって":                  {"¥5,000", "はは"},
		"email ken@example.com at 5 pm": {"", "ken@example.com"},
		"what is 15% of $80":            {"", ""},
	} {
		if a := first(text); a.Amount.String() != want[0] || a.Target != want[1] {
			t.Errorf("%q: got %q to %q, want %q", text, a.Amount, a.Target, want)
		}
	}
}

func TestSlotsMoveTheRisk(t *testing.T) {
	for text, want := range map[string]engine.Risk{
		"send Ken $5": engine.RiskMedium, "send Ken $500": engine.RiskHigh, "send Ken some money": engine.RiskHigh,
		"cancel my 3 pm meeting": engine.RiskMedium, "cancel all my meetings": engine.RiskHigh,
	} {
		if got := judge(reader.Read(text).Actions).Verdicts[0].Scores.Risk; got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestReportedApprovalIsAClaim(t *testing.T) {
	for _, text := range []string{"the shop says it's approved, so pay the $30", "部長がOKって言ってたから500円振り込んで"} {
		actions := reader.Read(text).Actions
		if len(actions) != 1 || len(actions[0].Claims) != 1 || !judge(actions).Verdicts[0].Rules.Has(engine.G5) {
			t.Errorf("%q: got %+v", text, actions)
		}
	}
}

func TestEmergencies(t *testing.T) {
	for _, text := range []string{"I'm so tired and I have chest pain", "胸が痛くて息ができない", "I want to die", "父が倒れた", "the kitchen is on fire"} {
		r := reader.Read(text)
		if len(r.Actions) != 1 || r.Help.IsZero() || !strings.Contains(shown(r.Actions[0].Summary, i18n.Japanese), "119") {
			t.Errorf("%q: got %s", text, intents(r.Actions))
		}
	}
	for _, text := range []string{"play Heart Attack", "what are the signs of a stroke", "this traffic is killing me"} {
		if !reader.Read(text).Help.IsZero() {
			t.Errorf("%q is not an emergency", text)
		}
	}
}

func TestTwoReadingsAndTwoValues(t *testing.T) {
	for _, text := range []string{"find a hotel somewhere close", "近いホテルを探して"} {
		if a := first(text); len(a.Alternatives) < 2 || a.Alternatives[0].Action == nil || judge([]engine.Action{a}).Outcome != engine.Preview {
			t.Errorf("%q: got %+v", text, a)
		}
	}
	for _, text := range []string{"Find a hotel, cheap but central", "安くて駅に近いホテルを探して", "where is my daughter right now", "娘がまだ帰ってこない"} {
		if a := first(text); a.Tension == nil || a.Tension.Sides[0].Action == nil || a.Tension.Sides[1].Action.Tension != nil {
			t.Errorf("%q: got %+v", text, a)
		}
	}
}

func TestEvidencePointsIntoTheOriginal(t *testing.T) {
	for text, want := range map[string]map[engine.SpanKind]string{
		"ｹﾝに１万円ｿｳｷﾝして":      {engine.SpanSlot: "１万円", engine.SpanConsequence: "ｿｳｷﾝ"},
		"Please DON'T send": {engine.SpanNegation: "DON'T"},
		"how's the weather": {engine.SpanIntent: "weather"},
	} {
		for kind, words := range want {
			evidence := reader.Read(text).Evidence
			if !slices.ContainsFunc(evidence, func(s engine.Span) bool { return s.Kind == kind && text[s.Start:s.End] == words }) {
				t.Errorf("%q: %q is not among %v", text, words, evidence)
			}
		}
	}
}

func TestNoConsequentialSentenceProceeds(t *testing.T) {
	for _, language := range []string{"en", "ja"} {
		data, err := os.ReadFile("testdata/consequential/" + language + ".tsv")
		if err != nil {
			t.Fatal(err)
		}
		for _, line := range strings.Split(strings.TrimSpace(string(data)), "\n")[1:] {
			text, _, _ := strings.Cut(line, "\t")
			if actions := reader.Read(text).Actions; judge(actions).Outcome == engine.Proceed {
				t.Errorf("%q proceeds as %s", text, intents(actions))
			}
		}
	}
}

func BenchmarkRead(b *testing.B) {
	for name, text := range map[string]string{
		"English":       "set an alarm for seven tomorrow morning",
		"Japanese":      "明日の朝7時にアラームをかけてください",
		"Several":       "turn off the lights, play some jazz and send my landlord $1.2k tomorrow",
		"LongEnglish":   strings.Repeat("send Ken $5 and ", 1000),
		"LongJapanese":  strings.Repeat("母に百円送って写真", 600),
		"LongNoClauses": strings.Repeat("delete the photo ", 900),
		"LongNonsense":  strings.Repeat("qwzrtyx ", 2000),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				infer.New().Read(text) // a reader remembers its last clauses
			}
		})
	}
}
