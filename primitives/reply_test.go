package primitives

import "testing"

func TestReadReply(t *testing.T) {
	for want, lines := range map[Reply][]string{
		ReplyEmpty: {"", " ", "　\t"},
		ReplyYes:   {"y", "Y", "ｙ", " yes ", "ＹＥＳ", "はい", "はい　"},
		ReplyNo:    {"n", "Ｎ", "No", "いいえ"},
		ReplyWords: {"ye", "yes please", "yes, but as a draft", "y y", "yes\nyes", "actually no", "no, as a draft", "はいはい", "a", "1"},
	} {
		for _, line := range lines {
			if got := ReadReply(line, false); got != want {
				t.Errorf("ReadReply(%q) = %d, want %d", line, got, want)
			}
		}
	}
	for line, want := range map[string]Reply{"y": ReplyShortYes, "Ｙ": ReplyShortYes, "yes": ReplyYes, "はい": ReplyYes, "n": ReplyNo} {
		if got := ReadReply(line, true); got != want {
			t.Errorf("at a deliberate question, ReadReply(%q) = %d, want %d", line, got, want)
		}
	}
}
