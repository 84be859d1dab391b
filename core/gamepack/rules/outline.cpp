#include "core/gamepack/rules/outline.h"

#include "core/base/text.h"

#include <QRegularExpression>

namespace hexlens::pack {
namespace {

constexpr qsizetype outlineLevels = 4;

QString outlineLabel(qsizetype level, int count)
{
    constexpr std::array ones{""_L1,  "I"_L1,  "II"_L1,  "III"_L1,  "IV"_L1,
                              "V"_L1, "VI"_L1, "VII"_L1, "VIII"_L1, "IX"_L1};
    switch (level) {
    case 0: return QString(count / 10, u'X') + ones.at(static_cast<std::size_t>(count % 10));
    case 1: return QChar(u'A' + count - 1);
    case 2: return QString::number(count);
    default: return QChar(u'a' + count - 1);
    }
}

} // namespace

std::optional<Outline::Item> Outline::take(const QString& line)
{
    static const QRegularExpression form(uR"(^(?:\((\w{1,6})\)|(\w{1,6})[.)])(?: (.*))?$)"_s);
    const QRegularExpressionMatch parts = form.match(line);
    const QString label = parts.captured(1) + parts.captured(2);
    // The deepest level comes first, since I is also the letter after H.
    for (qsizetype level = m_counts.isEmpty() ? 0 : outlineLevels - 1; level >= 0 && parts.hasMatch();
         --level) {
        const int next = m_counts.value(level) + 1;
        if (label != outlineLabel(level, next))
            continue;
        m_counts.resize(level + 1);
        m_counts[level] = next;
        QStringList labels;
        for (qsizetype each = 0; each <= level; ++each) {
            if (m_counts[each] > 0)
                labels.append(outlineLabel(each, m_counts[each]));
        }
        return Item{labels.join(u'.'), parts.captured(3)};
    }
    return std::nullopt;
}

} // namespace hexlens::pack
