#include "core/piece/traits/vasl.h"

#include "core/base/java.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"
#include "core/piece/traits/layer.h"
#include "core/piece/traits/secrets.h"

namespace hexlens {
namespace {

constexpr int turretFacings = 6;

std::unique_ptr<const Behaviour> makeConcealable(const Fields& type)
{
    return std::make_unique<const Mask>(type.text("maskImage"), type.text("nation"));
}

/// VASL reads some traits with VASSAL's code, under prefixes of its own.
TraitKind rowLike(const TraitRows& rows, QLatin1StringView original, QLatin1StringView prefix,
                  const char* title)
{
    TraitKind row = *std::ranges::find(rows, original, &TraitKind::prefix);
    row.prefix = prefix;
    row.title = title;
    return row;
}

} // namespace

int Turret::facing(const TraitInPlay& self)
{
    const QString layerState = self.stateFields().text("facing");
    return std::clamp(std::abs(std::clamp(java::parseInt(layerState.section(u';', 0, 0)).value_or(1),
                                          -turretFacings, turretFacings)),
                      1, turretFacings);
}

bool Turret::isCrewExposed(const TraitInPlay& self)
{
    return self.stateFields().flag("crewExposed");
}

int Turret::hullFacing(const TraitInPlay& self) const
{
    constexpr int asPainted = 3;
    const Piece& piece = self.piece().piece();
    for (qsizetype i = self.index() + 1; !m_turnsWithHull && i < piece.traitCount(); ++i) {
        if (const auto* layer = piece.trait(i).as<Layer>();
            layer != nullptr && piece.trait(i).text().contains("Rotate"))
            return std::abs(layer->level({self.piece(), i}));
    }
    return asPainted;
}

Concealment::Concealment(const Fields& type)
{
    if (const QString id = type.text("owner"); id != "null"_L1 && !id.isEmpty())
        owner = PlayerId(id);
}

TraitRows vaslTraits()
{
    using namespace field;
    const TraitRows decorations = decorationTraits();
    const char* const areaTitle = QT_TRANSLATE_NOOP("hexlens::Trait", "Area of effect");
    TraitKind moved = rowLike(decorations, "markmoved"_L1, "moved"_L1,
                              QT_TRANSLATE_NOOP("hexlens::Trait", "Mark when moved"));
    moved.type = {{image("image")}};
    return {
        {"conceal"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Concealable"),
         {{text("letter"), image("maskImage"), text("nation"), text("secondNation"), text("counter")}},
         {{owner("owner"), text("options")}},
         makeConcealable},
        {"concealment"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Concealment counter"),
         {{owner("owner"), text("nation")}},
         {},
         behaviourOf<Concealment>},
        moved,
        {"info"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Back of the counter"),
         {.fields = {text("text")}, .delimiter = Layout::undivided}},
        {"turr"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Turret"),
         {{text("buttonedUpImages"), text("crewExposedImages"), text("clockwiseLetters"),
           text("anticlockwiseLetters"), text("mode")}},
         {{text("facing", "3"), flag("crewExposed")}},
         behaviourOf<Turret>},
        {"color"_L1,
         QT_TRANSLATE_NOOP("hexlens::Trait", "Coloured box"),
         {{text("nation"), number("width"), number("height")}}},
        rowLike(actionTraits(), "placemark"_L1, "placeDM"_L1,
                QT_TRANSLATE_NOOP("hexlens::Trait", "Place DM")),
        rowLike(decorations, "AreaOfEffect"_L1, "ASLAreaOfEffect"_L1, areaTitle),
        rowLike(decorations, "AreaOfEffect"_L1, "ASLAreaOfEffectDL"_L1, areaTitle),
    };
}

} // namespace hexlens
