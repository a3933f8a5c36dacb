// Package servecharts answers the calls of the charting program.
package servecharts

import (
	"bytes"
	"context"
	"strings"

	"gridwalk/solver/chart"
	"gridwalk/solver/chart/floss"
	"gridwalk/solver/chart/picture"
	"gridwalk/solver/chart/sheet"
	"gridwalk/solver/grid"
	"gridwalk/solver/puzzle"
	"gridwalk/wasm/internal/render/scene"
	"gridwalk/wasm/internal/rpc"
	"gridwalk/wasm/internal/rpc/calls"
)

// NewServer returns the server of one worker.
func NewServer() rpc.Server {
	server := rpc.Server{}
	calls.ConvertPicture.Handle(server, new(converter).convert)
	calls.FindFloss.Handle(server, findFloss)
	calls.PrintChart.Handle(server, printChart)
	return server
}

// A converter keeps its last picture, so that other options need no decoding.
type converter struct {
	file    []byte
	picture *picture.Picture
}

func (c *converter) convert(request calls.PictureRequest, _ func(calls.Converted)) (calls.Converted, error) {
	const previewPixels = 900
	if !bytes.Equal(c.file, request.Data) {
		read, err := picture.Read(request.Data)
		if err != nil {
			return calls.Converted{}, err
		}
		c.file, c.picture = request.Data, read
	}
	o := c.picture.Proposal()
	if asked := request.Options; asked != nil {
		o = picture.Options{Width: asked.Width, Colours: asked.Colours, Bare: asked.Bare}
	}
	result, err := c.picture.Convert(o)
	if err != nil {
		return calls.Converted{}, err
	}
	made := chart.Chart{Pattern: result.Pattern}
	size := made.Facts()[0]
	return calls.Converted{
		Opened: calls.Opened{
			Board:   calls.Board{Kind: request.Kind, Grid: made.Grid().Pack(nil)},
			Reading: calls.Reading{Form: result.Form, Notes: result.Notes},
		},
		Options: calls.PictureOptions{Width: o.Width, Colours: o.Colours, Bare: o.Bare},
		Size:    puzzle.Msg("On {0}-count cloth it is {1}.", made.Settings.Count, size.Value),
		Preview: sheet.Picture(made, previewPixels),
	}, nil
}

func findFloss(query calls.FlossQuery, _ func([]scene.Floss)) (found []scene.Floss, _ error) {
	flosses := floss.Search(query.Words)
	if strings.TrimSpace(query.Words) == "" && query.Like != nil {
		flosses = floss.Nearest(floss.ColourOf(*query.Like))
	}
	for _, f := range flosses {
		found = append(found, scene.Floss{Number: f.Number, Name: f.Name, RGB: f.RGB})
	}
	return found, nil
}

func printChart(request calls.PrintRequest, progress func(calls.Printed)) (calls.Printed, error) {
	g, err := grid.Unpack(request.Grid, chart.Kind.Info().Limits)
	if err != nil {
		return calls.Printed{}, err
	}
	c, err := chart.FromGrid(g)
	if err != nil {
		return calls.Printed{}, err
	}
	plan, err := c.Plan(context.Background(), func(done, total int) { progress(calls.Printed{File: calls.File{Done: done, Total: total}}) })
	if err != nil {
		return calls.Printed{}, err
	}
	paper, _ := sheet.PaperNamed(request.Paper)
	page := sheet.Write(c, plan, sheet.Options{Title: request.Title, Paper: paper, Language: request.Language, Catalog: request.Catalog})
	if request.AsFile {
		return calls.Printed{File: calls.File{Data: page.Bytes()}}, nil
	}
	return calls.Printed{File: calls.File{Data: []byte(page.Body)}, Style: page.Style}, nil
}
