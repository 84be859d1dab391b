#include "core/module/board.h"

#include "core/expr/local_scope.h"
#include "core/module/grid_reader.h"
#include "core/vasl/boards/vasl_grid.h"

namespace hexlens {

Board::Board(const Element& element, QSize size)
    : m_element(&element), m_name(element.value("name")), m_size(size), m_grid(readBoardGrid(element, size))
{
    for (const Element* part : element.descendants()) {
        if (const QString text = part->value("locationFormat"); !m_formats.contains(text))
            m_formats.insert(text, Format(text));
    }
}

Board::Board(VaslBoard::Pointer vasl, bool isOneOfSeveral)
    : m_name(vasl->choice.name), m_size(vasl->sizeOnMap()), m_vasl(std::move(vasl))
{
    static const Element noElement;
    m_element = &noElement;
    // A blank has no printed hexes.
    const bool isBlank = !m_vasl->problem.isEmpty();
    const Rgba grey{130, 130, 130};
    m_grid = {
        std::make_shared<const VaslGrid>(
            m_vasl->archive->grid, m_vasl->crop.topLeft(), m_vasl->choice.magnification,
            isOneOfSeveral ? m_vasl->archive->hexPrefix : QString(),
            GridStyle{.showsLines = isBlank, .colour = grey, .showsNames = isBlank, .nameColour = grey}),
        {}};
}

Format Board::format(const QString& text) const
{
    const auto parsed = m_formats.constFind(text);
    return parsed == m_formats.cend() ? Format(text) : *parsed;
}

std::optional<QString> Board::gridLocation(const Grid* grid, QPoint point, const Scope& globals,
                                           const Glossary& glossary) const
{
    const std::optional<GridName> name = grid ? grid->name(point) : std::nullopt;
    if (!name)
        return std::nullopt;
    if (name->format.isEmpty())
        return glossary.place(name->text);
    return format(glossary.place(name->format))
        .evaluate(LocalScope(
            globals, {{"gridLocation"_L1, name->text}, {"column"_L1, name->column}, {"row"_L1, name->row}}))
        .value_or(QString());
}

std::optional<QString> Board::locationName(QPoint point, const Scope& globals, const Glossary& glossary) const
{
    const Zone* zone = m_grid.zoneAt(point);
    if (!zone)
        return gridLocation(m_grid.background(), point, globals, glossary);
    const QString cell = gridLocation(zone->grid.get(), point, globals, glossary).value_or(QString());
    return format(glossary.place(zone->format))
        .evaluate(LocalScope(globals, {{"name"_L1, glossary.place(zone->name)}, {"gridLocation"_L1, cell}}))
        .value_or(QString());
}

} // namespace hexlens
