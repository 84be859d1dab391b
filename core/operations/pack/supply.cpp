#include "core/gamepack/calculators/supply.h"

#include "core/operations/pack/position.h"

namespace hexlens::pack {
namespace {

Result<Answer> answerSupply(Call& call)
{
    const Result<Position> position = Position::open(call, PackNeed::Needed);
    TRY(position);
    const Result<Situation> situation = position->situation(call);
    TRY(situation);
    const Result<const Unit*> found = situation->findUnit(call.text("piece"));
    TRY(found);
    const Unit& unit = **found;
    const Result<SpaceIndex> hex = situation->findHex(call.text("at", unit.entity->id.text()));
    TRY(hex);
    const SupplyLines lines(situation->supposing(unit, *hex), unit.side);
    if (!lines.isNeeded())
        return fail(
            Tr::tr("The pack's section \"supply\" has no rule for the side of %1.").arg(unit.title()));
    const QStringList path = situation->ground().namesOf(lines.from(*hex));
    return Answer{path.isEmpty() ? Tr::tr("%1 can trace no line of supply from %2.")
                                       .arg(unit.title(), situation->ground()[*hex].name)
                                 : Tr::tr("%1 is in supply: %2.").arg(unit.title(), path.join(u' ')),
                  {{"piece"_L1, unit.toJson(&situation->ground())},
                   {"supplied"_L1, !path.isEmpty()},
                   {"path"_L1, QJsonArray::fromStringList(path)}}};
}

} // namespace

Operation supplyOperation()
{
    using enum Parameter::Type;
    return calculator(u"supply"_s, Tr::tr("A unit's shortest line of supply, if it has one"),
                      u"game.vsav --piece \"3rd Foot\""_s,
                      {{"piece", Text, Tr::tr("The unit's tag, id or name."), true},
                       {"at", Text, Tr::tr("As if the unit stood in this hex.")},
                       mapParameter()},
                      answerSupply);
}

} // namespace hexlens::pack
