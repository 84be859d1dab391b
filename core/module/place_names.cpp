#include "core/module/place_names.h"

#include "core/base/typed_text.h"

#include <QRegularExpression>

namespace hexlens {

QString withoutLeadingZeros(QString name)
{
    static const QRegularExpression zeros(uR"(^0+(?=\d+$))"_s);
    return name.remove(zeros);
}

std::optional<QPoint> PlaceNames::find(const QString& typed) const
{
    std::call_once(m_isIndexed, [this] {
        for (const NamedPlace& place : m_places) {
            if (const QString spelt = place.name.simplified(); !m_asSpelt.contains(spelt))
                m_asSpelt.insert(spelt, &place);
            const QString name = folded(place.name);
            if (m_inAnyCase.contains(name))
                continue;
            m_inAnyCase.insert(name, &place);
            if (const QString bare = name.startsWith(u'0') ? withoutLeadingZeros(name) : name; bare != name)
                m_withoutZeros.insert(bare, m_withoutZeros.contains(bare) ? nullptr : &place);
        }
    });
    const QString wanted = folded(typed);
    const NamedPlace* found =
        m_asSpelt.value(typed.simplified(), m_inAnyCase.value(wanted, m_withoutZeros.value(wanted)));
    return found ? std::optional(found->position) : std::nullopt;
}

} // namespace hexlens
