#include "ui/models/piece_kinds.h"

#include "core/module/module_windows.h"
#include "core/piece/traits/basic.h"
#include "core/piece/traits/data.h"
#include "core/queries/chat.h"

namespace hexlens {
namespace {

void noteTabs(const WindowPart& part, const QStringList& tabs, QHash<QString, QStringList>& tabsBySlot)
{
    for (const WindowPart& inner : part.parts) {
        // Only a choice among several says anything.
        const bool tells =
            part.kind != WindowPart::Kind::Panel && part.parts.size() > 1 && !inner.name.isEmpty();
        if (inner.kind == WindowPart::Kind::Piece)
            tabsBySlot.insert(inner.element->value("gpid"), tabs);
        else
            noteTabs(inner, tells ? tabs + QStringList{withoutMarkup(inner.name)} : tabs, tabsBySlot);
    }
}

QString firstMarker(const PieceInPlay& piece, std::initializer_list<QLatin1StringView> wanted)
{
    QStringList names;
    for (const TraitType::Pointer& trait : piece.piece().type->traits()) {
        if (trait->is(field::marker))
            names += trait->propertyNames();
    }
    for (const QLatin1StringView name : wanted) {
        for (const QString& own : std::as_const(names)) {
            if (const QString value =
                    own.compare(name, Qt::CaseInsensitive) == 0 ? piece.text(own) : QString();
                !value.isEmpty())
                return value;
        }
    }
    return {};
}

} // namespace

PieceKinds::PieceKinds(const Module& module)
{
    for (const ModuleWindow& window : ModuleWindow::allOf(module.root()))
        noteTabs(window.content, {}, m_tabsBySlot);
}

PieceKinds::Kind PieceKinds::of(const PieceInPlay& piece) const
{
    QStringList tabs = m_tabsBySlot.value(piece.basicState().text(field::basicState.slot));
    Kind found{
        firstMarker(piece, {"Side"_L1, "Faction"_L1, "Team"_L1, "Nationality"_L1, "Nation"_L1, "Army"_L1}),
        firstMarker(piece, {"Type"_L1, "UnitType"_L1, "Kind"_L1, "Class"_L1})};
    if (found.side.isEmpty() && !tabs.isEmpty())
        found.side = tabs.takeFirst();
    tabs.removeAll(found.side);
    if (found.kind.isEmpty())
        found.kind = tabs.value(0);
    if (found.kind.isEmpty() && piece.place().map) {
        if (const std::optional<PieceLayers>& layers =
                piece.asSeen().state->module->map(*piece.place().map).layers)
            found.kind = piece.text(layers->property);
    }
    if (found.side.isEmpty())
        std::swap(found.side, found.kind);
    return {piece.glossary().any(found.side), piece.glossary().any(found.kind)};
}

} // namespace hexlens
