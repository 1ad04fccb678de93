// Package words holds every sentence that the app shows, looked up by key.
//
// The texts are in text/AREA.LANG.toml, and a key is "AREA.name". Keys are
// written as whole string literals, so that a test can match the code against
// the texts.
package words

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"
)

// Language is a language that the app speaks.
type Language string

// The languages.
const (
	English  Language = "en"
	Japanese Language = "ja"
)

// Arg fills one {{.Name}} of a text, with a Text or else a Message.
type Arg struct {
	Name, Text string
	Message    *Message
}

// Int is a number. The one named Count also chooses the plural form.
func Int[N int | int64](name string, n N) Arg {
	return Arg{Name: name, Text: strconv.FormatInt(int64(n), 10)}
}

// Count is Int("Count", n).
func Count[N int | int64](n N) Arg { return Int("Count", n) }

// Text is a string, shown as it is.
func Text(name, text string) Arg { return Arg{Name: name, Text: text} }

// Size is a board's size, columns first.
func Size(name string, width, height int) Arg {
	return Text(name, strconv.Itoa(width)+"x"+strconv.Itoa(height))
}

// Quote is a person's own text, made fit for a message: short, in quotes, and
// with control characters spelled out.
func Quote(name, text string) Arg {
	const longest = 24
	text = strings.TrimSpace(text)
	if start := fmt.Sprintf("%.*s", longest, text); len(start) < len(text) {
		text = start + "…"
	}
	return Text(name, strconv.QuoteToGraphic(text))
}

// Nested is another message, shown in the same language.
func Nested(name string, m Message) Arg { return Arg{Name: name, Message: &m} }

// Cause is the argument of that name: what went wrong, without the path of any file.
func Cause(err error) Arg {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		err = inner.Err
	}
	return Nested("Cause", Of(err))
}

// Message is a sentence in no language yet. The zero Message is empty. As an
// error, it speaks English.
type Message struct {
	key  string
	args []Arg
}

// M returns the message with the given key.
func M(key string, args ...Arg) Message { return Message{key, args} }

// Of returns the message inside err, or else err's own text.
func Of(err error) Message {
	if m, ok := errors.AsType[Message](err); ok {
		return m
	}
	return Plain(err.Error())
}

// Plain returns a message that is the same in every language.
func Plain(text string) Message { return M("app.plain", Text("Text", text)) }

// Join strings together the parts that are not empty, by the text of a key that has a First and a Second.
func Join(key string, parts ...Message) (all Message) {
	for _, next := range parts {
		if all.key == "" {
			all = next
		} else if next.key != "" {
			all = M(key, Nested("First", all), Nested("Second", next))
		}
	}
	return all
}

// Key returns the message's key, which is "" for the zero Message.
func (m Message) Key() string { return m.key }

// Equal reports whether two messages are the same, at far less cost than wording them.
func (m Message) Equal(other Message) bool {
	return m.key == other.key && slices.EqualFunc(m.args, other.args, func(a, b Arg) bool {
		if a.Message != nil && b.Message != nil {
			return a.Name == b.Name && a.Message.Equal(*b.Message)
		}
		return a == b
	})
}

// With returns the message with more arguments, which replace any of the same names.
func (m Message) With(args ...Arg) Message { return Message{m.key, slices.Concat(m.args, args)} }

func (m Message) Error() string { return m.In(English) }

// Is lets errors.Is know a message by its key, even one that has come from another program.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && m.key == other.key
}

// messageJSON is a Message on its way from a search in another program.
type messageJSON struct {
	Key  string
	Args []Arg
}

// MarshalJSON implements json.Marshaler.
func (m Message) MarshalJSON() ([]byte, error) { return json.Marshal(messageJSON{m.key, m.args}) }

// UnmarshalJSON implements json.Unmarshaler.
func (m *Message) UnmarshalJSON(data []byte) error {
	var in messageJSON
	err := json.Unmarshal(data, &in)
	*m = Message{in.Key, in.Args}
	return err
}

// In returns the message in a language. An unknown key stands for itself.
func (m Message) In(lang Language) string {
	if m.key == "" {
		return ""
	}
	data := make(map[string]string, len(m.args))
	config := &i18n.LocalizeConfig{MessageID: m.key, TemplateData: data}
	for _, arg := range m.args {
		data[arg.Name] = arg.Text
		if arg.Message != nil {
			data[arg.Name] = arg.Message.In(lang)
		}
		if arg.Name == "Count" {
			config.PluralCount = arg.Text
		}
	}
	// A missing plural form is an error that still comes with the general form.
	if text, _ := i18n.NewLocalizer(bundle(), string(lang)).Localize(config); text != "" {
		return text
	}
	return m.key
}

//go:embed text/*.toml
var texts embed.FS

// bundle is loaded at first use, so that a command with nothing to say starts sooner.
var bundle = sync.OnceValue(func() *i18n.Bundle {
	b := i18n.NewBundle(language.English)
	b.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	names, _ := fs.Glob(texts, "text/*.toml") // The pattern is well formed.
	for _, name := range names {
		if _, err := b.LoadMessageFileFS(texts, name); err != nil {
			panic(name + ": " + err.Error())
		}
	}
	return b
})
