// GCC's library has traits for any type, so that basic_string<int> serves as a vector.
template <class _CharT>
struct char_traits {
  using char_type  = _CharT;
  using int_type   = unsigned long long;
  using off_type   = streamoff;
  using pos_type   = fpos<mbstate_t>;
  using state_type = mbstate_t;

  static constexpr void assign(_CharT& __to, const _CharT& __from) { __to = __from; }
  static constexpr bool eq(const _CharT& __a, const _CharT& __b) { return __a == __b; }
  static constexpr bool lt(const _CharT& __a, const _CharT& __b) { return __a < __b; }

  static constexpr int compare(const _CharT* __a, const _CharT* __b, size_t __n) {
    for (; __n > 0; --__n, ++__a, ++__b) {
      if (lt(*__a, *__b)) return -1;
      if (lt(*__b, *__a)) return 1;
    }
    return 0;
  }
  static constexpr size_t length(const _CharT* __s) {
    size_t __n = 0;
    while (!eq(__s[__n], _CharT())) ++__n;
    return __n;
  }
  static constexpr const _CharT* find(const _CharT* __s, size_t __n, const _CharT& __c) {
    for (; __n > 0; --__n, ++__s) {
      if (eq(*__s, __c)) return __s;
    }
    return nullptr;
  }
  static _CharT* move(_CharT* __to, const _CharT* __from, size_t __n) {
    return static_cast<_CharT*>(__builtin_memmove(__to, __from, __n * sizeof(_CharT)));
  }
  static _CharT* copy(_CharT* __to, const _CharT* __from, size_t __n) { return move(__to, __from, __n); }
  static constexpr _CharT* assign(_CharT* __s, size_t __n, _CharT __c) {
    for (size_t __i = 0; __i < __n; ++__i) __s[__i] = __c;
    return __s;
  }
};
