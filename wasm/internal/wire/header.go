package wire

import (
	"encoding/binary"
	"reflect"
)

// Marshal encodes a value made of booleans, integers, strings, slices, pointers
// and structs with exported fields, leaving out fields tagged `wire:"-"`. It
// stands in for encoding/json, which would add 110 KB to the worker's download.
func Marshal(value any) []byte { return appendValue(nil, reflect.ValueOf(value)) }

// Unmarshal is the inverse of Marshal. An empty slice comes back nil.
func Unmarshal[T any](data []byte) T {
	var value T
	readValue(&data, reflect.ValueOf(&value).Elem())
	return value
}

func eachField(v reflect.Value, visit func(reflect.Value)) {
	for i := range v.NumField() {
		if v.Type().Field(i).Tag != `wire:"-"` {
			visit(v.Field(i))
		}
	}
}

func appendValue(dst []byte, v reflect.Value) []byte {
	switch v.Kind() {
	case reflect.Int:
		return binary.AppendUvarint(dst, uint64(v.Int()))
	case reflect.Uint64:
		return binary.AppendUvarint(dst, v.Uint())
	case reflect.String:
		return append(binary.AppendUvarint(dst, uint64(v.Len())), v.String()...)
	case reflect.Slice:
		dst = binary.AppendUvarint(dst, uint64(v.Len()))
		for i := range v.Len() {
			dst = appendValue(dst, v.Index(i))
		}
	case reflect.Struct:
		eachField(v, func(field reflect.Value) { dst = appendValue(dst, field) })
	case reflect.Bool, reflect.Pointer:
		if v.IsZero() {
			return append(dst, 0)
		}
		if dst = append(dst, 1); v.Kind() == reflect.Pointer {
			return appendValue(dst, v.Elem())
		}
	default:
		panic("wire: cannot marshal " + v.Type().String())
	}
	return dst
}

func readValue(data *[]byte, v reflect.Value) {
	if v.Kind() == reflect.Struct {
		eachField(v, func(field reflect.Value) { readValue(data, field) })
		return
	}
	// All else starts with a number: its value, its length, or whether it is there.
	number, size := binary.Uvarint(*data)
	if *data = (*data)[size:]; number == 0 {
		return
	}
	switch v.Kind() {
	case reflect.Int:
		v.SetInt(int64(number))
	case reflect.Uint64:
		v.SetUint(number)
	case reflect.Bool:
		v.SetBool(true)
	case reflect.String:
		v.SetString(string((*data)[:number]))
		*data = (*data)[number:]
	case reflect.Slice:
		v.Set(reflect.MakeSlice(v.Type(), int(number), int(number)))
		for i := range v.Len() {
			readValue(data, v.Index(i))
		}
	case reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		readValue(data, v.Elem())
	}
}
