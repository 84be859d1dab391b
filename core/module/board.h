#pragma once

#include "core/expr/format.h"
#include "core/grid/board_grid.h"
#include "core/module/map_tools.h"
#include "core/piece/glossary.h"
#include "core/vasl/boards/vasl_board.h"

namespace hexlens {

/// A board of a known size. Its points are its own: not offset and not reversed.
class Board {
public:
    /// The element must outlive the board.
    Board(const Element& element, QSize size);
    /// On a map of several boards, VASL puts the board's name before each hex's.
    Board(VaslBoard::Pointer vasl, bool isOneOfSeveral);

    /// Null for a board that the module holds.
    const VaslBoard::Pointer& vasl() const { return m_vasl; }

    const QString& name() const { return m_name; }
    QString image() const { return m_element->value("image"); }
    std::optional<Rgba> colour() const { return m_element->colour("color"); }
    bool isReversible() const { return m_element->flag("reversible"); }
    ZoneHighlights zoneHighlights() const { return ZoneHighlights::read(*m_element); }
    QSize size() const { return m_size; }
    const BoardGrid& grid() const { return m_grid; }

    /// The module's formats may use global properties.
    std::optional<QString> locationName(QPoint point, const Scope& globals,
                                        const Glossary& glossary = {}) const;
    /// What one of its grids calls the point, before any zone's format.
    std::optional<QString> gridLocation(const Grid* grid, QPoint point, const Scope& globals,
                                        const Glossary& glossary) const;

private:
    Format format(const QString& text) const;

    const Element* m_element = nullptr;
    QString m_name;
    QSize m_size;
    BoardGrid m_grid;
    QHash<QString, Format> m_formats;
    VaslBoard::Pointer m_vasl;
};

} // namespace hexlens
