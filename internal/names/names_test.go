package names

import "testing"

func TestFind(t *testing.T) {
	known := []string{"classic", "i_choose_you"}
	if index, err := Find("option", " I-Choose-You ", known); index != 1 || err != nil {
		t.Errorf("got %d, %v", index, err)
	}
	for typed, want := range map[string]string{
		"classik": `unknown option "classik"; did you mean "classic"?`,
		"turbo":   `unknown option "turbo"; choose from classic, i_choose_you`,
	} {
		if _, err := Find("option", typed, known); err == nil || err.Error() != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
