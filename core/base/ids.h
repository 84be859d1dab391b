#pragma once

#include <QHashFunctions>
#include <QString>

#include <compare>
#include <cstdint>
#include <utility>

namespace hexlens {

/// Opaque text that names one kind of thing, and cannot be mistaken for another kind.
template <typename Tag>
class Id {
public:
    Id() = default;
    explicit Id(QString text) : m_text(std::move(text)) {}

    const QString& text() const { return m_text; }
    bool isEmpty() const { return m_text.isEmpty(); }

    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id& other) const { return m_text.compare(other.m_text) <=> 0; }
    friend size_t qHash(const Id& id, size_t seed = 0) { return qHash(id.m_text, seed); }

private:
    QString m_text;
};

/// Names a piece, stack or deck in a save.
using PieceId = Id<struct PieceTag>;

/// A player's password, in clear text. Only the viewpoint filter's aliases may be shown.
using PlayerId = Id<struct PlayerTag>;

/// A map's position in the module's build order.
enum class MapIndex : std::int32_t {};

} // namespace hexlens
