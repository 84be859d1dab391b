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
    return std::make_unique<const Mask>(type.text(field::concealable.maskImage),
                                        type.text(field::concealable.nation));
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
    const QString layerState = self.stateFields().text(field::turretState.facing);
    return std::clamp(std::abs(std::clamp(java::parseInt(layerState.section(u';', 0, 0)).value_or(1),
                                          -turretFacings, turretFacings)),
                      1, turretFacings);
}

bool Turret::isCrewExposed(const TraitInPlay& self)
{
    return self.stateFields().flag(field::turretState.crewExposed);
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
    if (const QString id = type.text(field::concealment.owner); id != "null"_L1 && !id.isEmpty())
        owner = PlayerId(id);
}

TraitRows vaslTraits()
{
    const TraitRows decorations = decorationTraits();

    TraitKind moved = rowLike(decorations, "markmoved"_L1, "moved"_L1,
                              QT_TRANSLATE_NOOP("hexlens::Trait", "Mark when moved"));
    moved.type = field::vaslMovedMark;
    moved.isQuiet = false;
    const auto area = [&](QLatin1StringView prefix) {
        TraitKind row = rowLike(decorations, "AreaOfEffect"_L1, prefix,
                                QT_TRANSLATE_NOOP("hexlens::Trait", "Area of effect"));
        row.valueNames = nullptr; // orders call the value as its property, `<name>_Active`
        return row;
    };
    return {
        {.prefix = "conceal"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Concealable"),
         .type = field::concealable,
         .state = field::concealableState,
         .makeBehaviour = makeConcealable,
         .valueNames = firstValueOnly},
        {.prefix = "concealment"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Concealment counter"),
         .type = field::concealment,
         .makeBehaviour = behaviourOf<Concealment>},
        moved,
        {.prefix = "info"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Back of the counter"),
         .type = field::counterBack},
        {.prefix = "turr"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Turret"),
         .type = field::turret,
         .state = field::turretState,
         .makeBehaviour = behaviourOf<Turret>},
        {.prefix = "color"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Coloured box"),
         .type = field::colouredBox},
        rowLike(actionTraits(), "placemark"_L1, "placeDM"_L1,
                QT_TRANSLATE_NOOP("hexlens::Trait", "Place DM")),
        rowLike(actionTraits(), "placemark"_L1, "placeACQ"_L1,
                QT_TRANSLATE_NOOP("hexlens::Trait", "Place acquisition")),
        area("ASLAreaOfEffect"_L1),
        area("ASLAreaOfEffectDL"_L1),
    };
}

} // namespace hexlens
