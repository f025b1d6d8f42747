package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/sashabaranov/go-openai"

	"tierproof/internal/fetch"
)

const (
	mostAnswerTokens = 4096
	mostAnswerBytes  = 1 << 20
)

func newClient(config Config) *openai.Client {
	settings := openai.DefaultConfig(config.Key)
	settings.BaseURL = strings.TrimSuffix(strings.TrimRight(config.Endpoint, "/"), "/chat/completions")
	settings.HTTPClient = boundedClient{&http.Client{
		// Pages and the key go to the endpoint that the operator set, and nowhere else.
		CheckRedirect: func(*http.Request, []*http.Request) error {
			return errors.New("it redirects; set the address that it leads to")
		},
	}}
	return openai.NewClientWithConfig(settings)
}

type boundedClient struct{ *http.Client }

func (c boundedClient) Do(request *http.Request) (*http.Response, error) {
	response, err := c.Client.Do(request)
	if err == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, mostAnswerBytes)
	}
	return response, err
}

// outcome is what one request brought.
type outcome struct {
	// reply is JSON of the schema's form, and empty if err is set.
	reply []byte
	err   error
	// endpointFailed is set where any other text would have fared the same.
	endpointFailed bool
	retryAfter     time.Duration
	// tokens is what the server reported. free is set if it surely did no work.
	tokens int
	free   bool
}

func (o outcome) costOr(unknown int64) int64 {
	switch {
	case o.free:
		return 0
	case o.tokens > 0:
		return min(int64(o.tokens), math.MaxInt32)
	}
	return unknown
}

func (r *Reader) ask(ctx context.Context, q question, text string) outcome {
	ctx, cancel := context.WithTimeout(ctx, r.config.Timeout)
	defer cancel()
	request := openai.ChatCompletionRequest{
		Model: r.config.Model,
		Messages: []openai.ChatCompletionMessage{
			{Role: openai.ChatMessageRoleSystem, Content: q.prompt},
			{Role: openai.ChatMessageRoleUser, Content: text},
		},
		ResponseFormat: &openai.ChatCompletionResponseFormat{
			Type:       openai.ChatCompletionResponseFormatTypeJSONSchema,
			JSONSchema: &openai.ChatCompletionResponseFormatJSONSchema{Name: "pricing", Schema: q.schema, Strict: true},
		},
		MaxTokens:   mostAnswerTokens,
		Temperature: math.SmallestNonzeroFloat32, // the client leaves out a zero
	}
	response, err := r.client.CreateChatCompletion(ctx, request)
	if wantsReasoningForm(err) {
		request.MaxTokens, request.MaxCompletionTokens, request.Temperature = 0, mostAnswerTokens, 0 //nolint:staticcheck // some servers know only the older name
		response, err = r.client.CreateChatCompletion(ctx, request)
	}
	if err != nil {
		return r.failure(err, response.Header())
	}
	o := outcome{tokens: response.Usage.TotalTokens}
	if len(response.Choices) == 0 {
		o.err, o.endpointFailed = errors.New("the endpoint's answer is not a chat completion"), true
		return o
	}
	switch choice := response.Choices[0]; {
	case choice.Message.Refusal != "" || choice.FinishReason == openai.FinishReasonContentFilter:
		o.err = errors.New(strings.TrimSuffix("it refused: "+r.safe(choice.Message.Refusal), ": "))
	case choice.FinishReason == openai.FinishReasonLength:
		o.err = errCutOff
	default:
		if _, o.err = parseReply([]byte(choice.Message.Content)); o.err == nil {
			o.reply = []byte(choice.Message.Content)
		}
	}
	return o
}

// wantsReasoningForm reports whether the model takes no temperature and has another name for its limit.
func wantsReasoningForm(err error) bool {
	if refusal, ok := errors.AsType[*openai.APIError](err); ok {
		return refusal.HTTPStatusCode == http.StatusBadRequest &&
			(strings.Contains(refusal.Message, "max_completion_tokens") || strings.Contains(refusal.Message, "temperature"))
	}
	return errors.Is(err, openai.ErrReasoningModelMaxTokensDeprecated) || errors.Is(err, openai.ErrReasoningSamplingUnsupported)
}

func (r *Reader) failure(err error, header http.Header) outcome {
	status, message := 0, ""
	if refusal, ok := errors.AsType[*openai.APIError](err); ok {
		status, message = refusal.HTTPStatusCode, ": "+r.safe(refusal.Message)
	} else if refusal, ok := errors.AsType[*openai.RequestError](err); ok {
		status = refusal.HTTPStatusCode
	}
	o := outcome{endpointFailed: true}
	unsent, _ := errors.AsType[*url.Error](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded):
		o.err = fmt.Errorf("no answer came within %s", r.config.Timeout)
	case status != 0:
		o.err = fmt.Errorf("the endpoint answered %d %s%s", status, http.StatusText(status), message)
		o.free = status < http.StatusInternalServerError
		o.retryAfter, _ = fetch.RetryAfter(header, r.config.Now())
		// These may be about the one text, such as its being too long for the model.
		o.endpointFailed = status != http.StatusBadRequest && status != http.StatusRequestEntityTooLarge
	case unsent != nil:
		dial, ok := errors.AsType[*net.OpError](err)
		o.err, o.free = errors.New("the endpoint cannot be reached: "+r.safe(unsent.Err.Error())), ok && dial.Op == "dial"
	default:
		o.err = errors.New("the endpoint's answer is not a chat completion: " + r.safe(err.Error()))
	}
	return o
}

// safe makes a server's words fit for reviewers, who must not see the key.
func (r *Reader) safe(text string) string {
	if r.config.Key != "" {
		text = strings.ReplaceAll(text, r.config.Key, "[key]")
	}
	return excerpt(text)
}
