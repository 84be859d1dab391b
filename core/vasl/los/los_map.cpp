#include "core/vasl/los/los_map.h"

#include "core/base/java.h"
#include "core/base/limits.h"
#include "core/base/near_matches.h"
#include "core/vasl/los/rules/inert_pixels.h"

#include <algorithm>
#include <cmath>

namespace hexlens::los {

QPoint MapFrame::toLos(QPoint onMap) const
{
    const QPointF point = QPointF(onMap - origin) / magnification;
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y()))};
}

QPoint MapFrame::toMap(QPoint inLos) const
{
    const QPointF point = QPointF(inLos) * magnification;
    return origin + QPoint(static_cast<int>(std::ceil(point.x())), static_cast<int>(std::ceil(point.y())));
}

LosMap::LosMap(Parts parts)
    : HexMap(parts.table),
      m_lattice(std::move(parts.lattice)),
      m_pixels(std::move(parts.pixels)),
      m_frame(parts.frame)
{
    Q_ASSERT(parts.facts.size() == m_lattice.shapes().size());
    Q_ASSERT(m_pixels.size() == m_lattice.plan().size);
    std::vector<Hex> all;
    all.reserve(parts.facts.size());
    for (const HexShape& shape : m_lattice.shapes()) {
        Hex hex{shape, std::move(parts.facts[shape.id])};
        hex.name = parts.namesBoards ? hex.board + hex.label : hex.label;
        if (hex.label.isEmpty()) {
            const QPoint centre = m_frame.toMap(hex.centre);
            hex.name = u"%1,%2"_s.arg(centre.x()).arg(centre.y());
        } else {
            indexName(hex.id, hex.board, hex.label);
        }
        all.push_back(std::move(hex));
    }
    for (const HexAlias& alias : std::as_const(parts.aliases))
        indexName(alias.hex, alias.board, alias.label);
    if (!parts.namesBoards)
        std::swap(m_fullNames, m_shortNames);
    setHexes(std::move(all));
    m_skipTable = rules::skipTableOf(*this);
    if (parts.sheets.empty())
        parts.sheets.push_back(
            {{}, m_lattice, m_pixels, {hexes().begin(), hexes().end()}, m_pixels.rect(), m_pixels.rect()});
    m_exact = std::make_unique<const ExactMap>(*this, std::move(parts.table), std::move(parts.sheets));
}

void LosMap::indexName(HexId hex, const QString& board, const QString& label)
{
    const auto enter = [hex](QMultiHash<QString, HexId>& names, const QString& name) {
        if (!names.contains(name, hex))
            names.insert(name, hex);
    };
    const QString full = board.toUpper() + label;
    enter(m_fullNames, full);
    enter(m_shortNames, label);
    if (board.startsWith(u'0'))
        enter(m_shortNames, full.mid(1));
}

const Hex& LosMap::hexAt(QPoint point) const
{
    return hex(m_pixels.contains(point) ? m_lattice.ownerOf(point) : m_lattice.nearestTo(point));
}

Result<HexId> LosMap::findHex(const QString& name) const
{
    const QString key = name.simplified().toUpper();
    QList<HexId> found = m_fullNames.values(key);
    if (found.isEmpty())
        found = m_shortNames.values(key);
    if (found.isEmpty() && key.count(u',') == 1)
        return hexAtPoint(key);
    if (found.size() == 1)
        return found.first();

    QStringList candidates;
    if (found.isEmpty()) {
        for (const Hex& each : hexes())
            candidates.append(each.name);
        return fail(Tr::tr("There is no hex \"%1\".").arg(name) + didYouMean(name, candidates));
    }
    std::ranges::sort(found);
    for (const HexId id : std::as_const(found)) {
        const QPoint centre = m_frame.toMap(hex(id).centre);
        candidates.append(Tr::tr("%1 at %2,%3", "a hex at a point in pixels")
                              .arg(hex(id).name, QString::number(centre.x()), QString::number(centre.y())));
    }
    return fail(Tr::tr("Several hexes are called \"%1\": %2. Give the board too, or the point as x,y.")
                    .arg(name, candidates.join("; "_L1)));
}

Result<HexId> LosMap::hexAtPoint(const QString& text) const
{
    const auto coordinate = [&](int part) {
        const std::optional<int> value = java::parseInt(text.section(u',', part, part).trimmed());
        return value && *value > -limits::coordinate && *value < limits::coordinate ? value : std::nullopt;
    };
    const std::optional<int> x = coordinate(0);
    const std::optional<int> y = coordinate(1);
    if (!x || !y || !m_pixels.rect().adjusted(0, 0, 1, 1).contains(m_frame.toLos({*x, *y})))
        return fail(Tr::tr("\"%1\" is no point on the boards.").arg(text));
    return hexAt(m_frame.toLos({*x, *y})).id;
}

} // namespace hexlens::los
