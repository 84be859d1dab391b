#include "core/codec/chain.h"

#include "core/codec/sequence.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <ranges>
#include <span>
#include <vector>

// Each level of nesting adds one backslash before every TAB inside it. So the backslashes before
// a TAB tell at which level it separates, and no level has to be unescaped to reach the next.
namespace hexlens {
namespace {

struct Tab {
    const char* at;
    qsizetype backslashes;
    qsizetype fewestFromHere; ///< backslashes of this or any later TAB
};

qsizetype backslashesBefore(const char* at, const char* begin)
{
    constexpr std::array<char, 8> run{'\\', '\\', '\\', '\\', '\\', '\\', '\\', '\\'};
    const char* first = at;
    while (first - begin >= std::ssize(run) && std::memcmp(first - run.size(), run.data(), run.size()) == 0)
        first -= run.size();
    while (first > begin && first[-1] == '\\')
        --first;
    return at - first;
}

std::vector<Tab> findTabs(QByteArrayView text)
{
    std::vector<Tab> tabs;
    for (const char* at = text.begin(); at != text.end(); ++at) {
        at = static_cast<const char*>(std::memchr(at, '\t', text.end() - at));
        if (!at)
            break;
        tabs.push_back({at, backslashesBefore(at, text.begin()), 0});
    }
    qsizetype fewest = text.size();
    for (Tab& tab : tabs | std::views::reverse)
        tab.fewestFromHere = fewest = std::min(fewest, tab.backslashes);
    return tabs;
}

/// The part with `levels` backslashes taken from before each of its TABs.
Slice unescapedPart(const Slice& chain, QByteArrayView part, std::span<const Tab> innerTabs, qsizetype levels)
{
    if (innerTabs.empty())
        return chain.part(part);
    QByteArray bytes;
    const char* start = part.begin();
    for (const Tab& tab : innerTabs) {
        bytes.append(QByteArrayView(start, tab.at - levels));
        start = tab.at;
    }
    return Slice(bytes.append(QByteArrayView(start, part.end())));
}

template <typename IsLast>
QList<Slice> splitChain(const Slice& text, IsLast isLast)
{
    const std::vector<Tab> allTabs = findTabs(text.view());
    std::span<const Tab> tabs = allTabs;
    QByteArrayView rest = text.view();
    QList<Slice> parts;
    parts.reserve(std::ssize(tabs) + 1);

    qsizetype level = 0;
    const auto separatesHere = [&] { return !tabs.empty() && tabs.front().fewestFromHere <= level; };
    for (; separatesHere() && !isLast(rest, parts.size()); ++level) {
        while (separatesHere()) {
            const auto separator =
                std::ranges::find_if(tabs, [&](const Tab& tab) { return tab.backslashes <= level; });
            const QByteArrayView part = unquoted({rest.begin(), separator->at - level});
            parts.append(unescapedPart(text, part, {tabs.begin(), separator}, level + 1));
            rest = {separator->at + 1, rest.end()};
            tabs = {separator + 1, tabs.end()};
        }
        rest = unquoted(rest);
    }
    parts.append(unescapedPart(text, rest, tabs, level));
    return parts;
}

} // namespace

QList<Slice> splitTypeChain(const Slice& text)
{
    return splitChain(text, [](QByteArrayView rest, qsizetype) {
        return rest.startsWith("piece;") || rest.startsWith("deck;") || rest == QByteArrayView("stack");
    });
}

QList<Slice> splitStateChain(const Slice& text, qsizetype typeLength)
{
    return splitChain(text,
                      [typeLength](QByteArrayView, qsizetype found) { return found + 1 >= typeLength; });
}

QByteArray joinChain(const QList<QByteArray>& parts, ChainForm form)
{
    if (parts.size() < 2)
        return parts.value(0);
    if (form == ChainForm::Flat)
        return joinSequence(parts, '\t');
    QByteArray rest = parts.last();
    for (qsizetype i = parts.size() - 2; i >= 0; --i)
        rest = joinSequence(QList<QByteArray>{parts[i], rest}, '\t');
    return rest;
}

} // namespace hexlens
