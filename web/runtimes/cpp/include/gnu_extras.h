// What GCC's library has beyond the standard, and contest programs use. Every program gets it.
#pragma once

namespace std {

template <class T>
constexpr T __gcd(T a, T b) {
  return b == 0 ? a : __gcd<T>(b, a % b);
}

template <class T>
constexpr int __lg(T n) {
  return 63 - __builtin_clzll(n);
}

// On a judge, size_t is uint64_t and ptrdiff_t is int64_t. Here they are the only plain longs.
template <class A, class B> struct __one_type_on_a_judge {};
template <> struct __one_type_on_a_judge<long, long long> { using type = long long; };
template <> struct __one_type_on_a_judge<long long, long> { using type = long long; };
template <> struct __one_type_on_a_judge<unsigned long, unsigned long long> { using type = unsigned long long; };
template <> struct __one_type_on_a_judge<unsigned long long, unsigned long> { using type = unsigned long long; };

template <class A, class B, class Wide = typename __one_type_on_a_judge<A, B>::type>
constexpr Wide max(A a, B b) {
  return a < b ? b : a;
}

template <class A, class B, class Wide = typename __one_type_on_a_judge<A, B>::type>
constexpr Wide min(A a, B b) {
  return b < a ? b : a;
}

}  // namespace std

// The app puts this for &elements[index], which may be the end of a range.
template <class Element, class Index>
constexpr Element* __gridwalk_address(Element* elements, Index index, int) {
  return elements + index;
}

template <class Elements, class Index>
constexpr auto __gridwalk_address(Elements& elements, Index index, int) -> decltype(elements.data()) {
  return elements.data() + index;
}

template <class Elements, class Index>
constexpr auto __gridwalk_address(Elements& elements, Index index, long) {
  return &elements[index];
}
