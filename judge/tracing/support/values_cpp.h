// Values of any type in C++. It includes no header, whose names might clash with the program's.
namespace mz_ {
template <int N> struct Rank : Rank<N - 1> {}; // of the overloads that fit, the highest is taken
template <> struct Rank<0> {};
template <int> void get(); // lets a tuple's own `get` be found

template <class T> void show(const T &value) {
    write(value, Rank<4>());
}
inline void show(char value) {
    mz_character(value);
}
inline void show(bool value) {
    mz_put(value ? "true" : "false");
}
inline void show(double value) {
    mz_real(value);
}

template <class T> void list(T item, T end) {
    mz_put("[");
    for (long place = 0; item != end && mz_next(place); ++item, ++place)
        show(*item);
    mz_put("]");
}
template <class T> void items(const T &tuple, Rank<0>) {
    show(get<0>(tuple));
}
template <class T, int N> void items(const T &tuple, Rank<N>) {
    items(tuple, Rank<N - 1>()), mz_put(","), show(get<N>(tuple));
}

template <class T> void write(const T &, Rank<0>) {
    mz_put("null");
}
template <class T> auto write(const T &value, Rank<1>) -> decltype(void((long long)(value % 2))) {
    value > 0 ? printf("%llu", (unsigned long long)+value) : printf("%lld", (long long)+value);
}
template <class T> auto write(const T &all, Rank<2>) -> decltype(void(all.begin())) {
    list(all.begin(), all.end());
}
template <class T, size_t N> void write(const T (&all)[N], Rank<2>) {
    list(all + 0, all + N);
}
template <class T, class = typename T::mapped_type> void write(const T &, Rank<3>) {
    mz_put("null");
}
template <template <class...> class T, class... A>
auto write(const T<A...> &tuple, Rank<3>) -> decltype(void(get<0>(tuple))) {
    mz_put("["), items(tuple, Rank<sizeof...(A) - 1>()), mz_put("]");
}
template <class T> auto write(const T &text, Rank<3>) -> decltype(void(text.c_str())) {
    mz_put("\"");
    for (size_t place = 0; place < text.size() && place < 200; place++)
        printf("\\u%04x", text[place] & 255);
    mz_put(text.size() > 200 ? "...\"" : "\"");
}
template <class T> auto write(const T &own, Rank<4>) -> decltype(own.mz_fields()) {
    own.mz_fields();
}

template <class T> auto next(T &all, int) -> decltype(all.top()) {
    return all.top();
}
template <class T> auto next(T &all, long) -> decltype(all.front()) {
    return all.front();
}
} // namespace mz_

#define MZ_SHOW mz_::show
template <class T> bool mz_note(int site, const T &value) {
    return !mz_logs || (mz_begin(site), mz_::show(value), mz_end(), true);
}
template <class T> T &&mz_set(int site, T &&value) {
    return mz_note(site, value), static_cast<T &&>(value);
}
template <class T> typename T::value_type mz_push(int site, T &, typename T::value_type item) {
    return mz_set(site, item);
}
template <class T, class Item = typename T::value_type, class... A>
Item mz_emplace(int site, T &, A &&...parts) {
    return mz_set(site, Item(parts...));
}
// Logs what is about to be taken.
#define mz_pop(site, all, item) ((all).empty() ? mz_note(site, nullptr) : mz_note(site, item))
