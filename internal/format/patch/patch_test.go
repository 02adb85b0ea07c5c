package patch

import "testing"

func FuzzParse(f *testing.F) {
	f.Add("*** Begin Patch\n*** Add File: a\n+b\n*** Update File: c\n*** Move to: d\n@@ e\n f\n-g\n+h\n\n*** Delete File: i\n*** End Patch")
	f.Fuzz(func(t *testing.T, source string) {
		files, err := Parse(source)
		if (err == nil) != (len(files) > 0) {
			t.Errorf("%d files, %v", len(files), err)
		}
		for _, file := range files {
			if file.Path == "" || len(file.Content())+len(file.Edits()) > 2*len(source) {
				t.Errorf("got %+v", file)
			}
		}
	})
}
