package serve

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"iter"
	"time"

	"gridwalk/solver/judge/pack"
	"gridwalk/wasm/internal/rpc/calls"
)

func zipTestPack(request calls.GenerateRequest, progress func(calls.File)) (calls.File, error) {
	kind, err := contestNamed(request.Kind)
	if err != nil {
		return calls.File{}, err
	}
	seed := request.Recipe.Seed
	comment := fmt.Sprintf("gridwalk gen %s --seed %d --pack DIR", request.Kind, seed)
	return zipFiles(pack.TestPack(context.Background(), kind, seed), pack.TestPackLen(kind), comment, progress)
}

func zipProblemPackage(request calls.GenerateRequest, progress func(calls.File)) (calls.File, error) {
	kind, err := contestNamed(request.Kind)
	if err != nil {
		return calls.File{}, err
	}
	seed := request.Recipe.Seed
	comment := fmt.Sprintf("gridwalk package %s DIR --seed %d", request.Kind, seed)
	return zipFiles(pack.ProblemPackage(context.Background(), kind, seed), pack.ProblemPackageLen(kind), comment, progress)
}

func zipFiles(files iter.Seq2[pack.File, error], total int, comment string, progress func(calls.File)) (calls.File, error) {
	var zipped bytes.Buffer
	archive, done, now := zip.NewWriter(&zipped), 0, time.Now()
	if err := archive.SetComment(comment); err != nil {
		return calls.File{}, err
	}
	for file, err := range files {
		if err != nil {
			return calls.File{}, err
		}
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Method: zip.Deflate, Modified: now})
		if err != nil {
			return calls.File{}, err
		}
		if _, err := entry.Write(file.Data); err != nil {
			return calls.File{}, err
		}
		done++
		progress(calls.File{Done: done, Total: total})
	}
	err := archive.Close()
	return calls.File{Data: zipped.Bytes()}, err
}
