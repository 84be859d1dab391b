#include "core/gamepack/setup/pack_check.h"

#include "core/base/near_matches.h"
#include "core/expr/local_scope.h"
#include "core/gamepack/calculators/combat.h"
#include "core/gamepack/calculators/fighter_scope.h"
#include "core/gamepack/model/lists.h"
#include "core/gamepack/rules/rulebooks.h"
#include "core/gamepack/setup/piece_facts.h"
#include "core/gamepack/setup/sections.h"

#include <QRegularExpression>

#include <ranges>

namespace hexlens::pack {
namespace {

QStringList itemsOf(const std::vector<TurnTrack::Level>& levels)
{
    QStringList items;
    for (const TurnTrack::Level& level : levels)
        items += level.items + itemsOf(level.inner);
    return items;
}

QString sectionOf(const QString& entry)
{
    static const QRegularExpression rest(uR"([\[.].*)"_s);
    return QString(entry).remove(rest);
}

QString someOf(const QStringList& names)
{
    return atMost(6, names).join(", "_L1);
}

class Checker {
public:
    Checker(Pack::Pointer pack, const Game& game)
        : m_pack(std::move(pack)),
          m_view(game.timeline[game.timeline.stepCount()].state, {}),
          m_catalog(Catalog::of(game.module)),
          m_vocabulary(PieceVocabulary::of(m_catalog))
    {
    }

    QList<Finding> run(const Result<Rulebooks>& books)
    {
        for (const QString& section : m_pack->sectionsToFill)
            //: Of a section of pack.json. "false" is JSON, and stays.
            miss(section, Tr::tr("still to fill, or false if the game has none.") + u' ' + hintFor(section));
        if (!m_pack->game.isEmpty() && folded(m_pack->game) != folded(m_view.module().name()))
            object(u"game"_s, Tr::tr("the pack is for \"%1\", and the module is \"%2\".")
                                  .arg(m_pack->game, m_view.module().name()));
        checkProperties();
        checkSelectors();
        checkUnits();
        checkPhases();
        checkTerrain();
        for (const MapEntry& entry : m_pack->maps)
            checkMap(entry);
        for (const Table& table : m_pack->tables)
            checkTable(table);
        checkRulebooks(books);
        return m_findings;
    }

private:
    void miss(const QString& section, const QString& message)
    {
        m_findings.append({Finding::Kind::Missing, section, message});
    }
    void object(const QString& section, const QString& message)
    {
        m_findings.append({Finding::Kind::Inconsistent, section, message});
    }

    void checkProperties()
    {
        QStringList known = m_vocabulary.properties + UnitScope::builtInNames() + FighterScope::names();
        for (const UnitEntry& entry : m_pack->units)
            known += entry.ratings.keys();
        if (known.contains("defense"_L1))
            known.append(u"defence"_s);
        const GlobalProperties& globals = m_view.module().properties();
        for (qsizetype i = 0; i < globals.count(); ++i)
            known.append(globals[static_cast<PropertyIndex>(i)].name);
        known.removeDuplicates();
        QSet<QString> settled(known.begin(), known.end());
        Evaluation evaluation;
        for (const Link& link : m_pack->properties) {
            if (!settled.contains(link.name)
                && !GlobalScope(m_view.asSeen(evaluation)).property(link.name).value_or(std::nullopt))
                object(sectionOf(link.entry),
                       Tr::tr("%1 reads \"%2\", which is no rating and no property of the module.")
                               .arg(link.entry, link.name)
                           + didYouMean(link.name, known));
            settled.insert(link.name);
        }
    }

    void checkValues(const QString& section, const Selector& selector)
    {
        for (const auto& [property, values] : selector.values().asKeyValueRange()) {
            for (const QString& value : values) {
                if (const Result<QString> known = m_vocabulary.spelt(property, value); !known)
                    object(section, known.error().message);
            }
        }
    }

    void checkSelectors()
    {
        for (const Side& side : m_pack->sides)
            checkValues(u"sides"_s, side.where);
        for (const UnitEntry& entry : m_pack->units)
            checkValues(u"units"_s, entry.where);
        for (const TerrainKind& kind : m_pack->terrain)
            checkValues(u"terrain"_s, kind.where);
    }

    QList<const Formula*> formulasForAllUnits() const
    {
        QList<const Formula*> needed;
        if (const std::optional<Movement>& movement = m_pack->movement)
            needed.append(&movement->allowance);
        if (!m_pack->tables.isEmpty() && m_pack->tables.first().by <= Table::By::Difference)
            needed << &m_pack->tables.first().attack << &m_pack->tables.first().defence;
        for (const StackingLimit& limit : m_pack->stacking) {
            if (!limit.where.isSet())
                needed.append(&limit.size);
        }
        return needed;
    }

    void checkUnits()
    {
        Evaluation evaluation;
        const GameAsSeen asSeen = m_catalog.view.asSeen(evaluation);
        QMap<QString, QStringList> lacking;
        QMap<QString, QStringList> failing;
        QSet<QString> sidesWithUnits;
        for (const Handle handle : m_catalog.slotPieces()) {
            const Unit unit = Unit::of(*m_pack, asSeen, m_catalog.view.entities()[handle]);
            sidesWithUnits.insert(unit.side);
            for (const QString& problem : unit.problems)
                failing[problem].append(unit.name);
            for (const Formula* formula :
                 unit.side.isEmpty() ? QList<const Formula*>() : formulasForAllUnits()) {
                const UnitScope own(asSeen, unit);
                if (!formula->number(LocalScope(own, {{"distance"_L1, u"1"_s}, {"supplied"_L1, u"true"_s}}))
                    && !lacking[formula->source()].endsWith(unit.name))
                    lacking[formula->source()].append(unit.name);
            }
        }
        for (const auto& [formula, names] : lacking.asKeyValueRange())
            //: %1 is a formula and %2 a list of pieces.
            miss(u"units"_s, Tr::tr("%1 gives no number for %2").arg(formula, someOf(names)));
        for (const auto& [problem, names] : failing.asKeyValueRange())
            object(u"units"_s, u"%1 (%2)"_s.arg(problem, someOf(names)));
        checkSides(sidesWithUnits);
    }

    void checkSides(QSet<QString> withUnits)
    {
        for (const Side& side : m_pack->sides) {
            if (!withUnits.remove(side.name) && side.allies.isEmpty())
                miss(u"sides"_s, Tr::tr("no piece belongs to %1. Give it a \"where\", give its units the "
                                        "rating \"side\", or remove it.")
                                     .arg(side.name));
        }
        withUnits.remove(QString());
        QStringList strangers = withUnits.values();
        strangers.sort();
        if (!strangers.isEmpty())
            object(u"units"_s,
                   Tr::tr("these sides are not in the section \"sides\": %1").arg(someOf(strangers)));
    }

    void checkPhases()
    {
        QStringList names;
        for (const TurnTrack& track : m_view.module().turnTracks())
            names += itemsOf(track.levels);
        const auto isOnTrack = [&](const Phase& phase) {
            return std::ranges::find(names, folded(phase.name), folded) != names.end();
        };
        // With none of them on the track, they are the pack's own sequence of play.
        const bool followsTrack = std::ranges::any_of(m_pack->phases, isOnTrack);
        for (const Phase& phase : followsTrack ? m_pack->phases : QList<Phase>()) {
            if (!isOnTrack(phase))
                object(u"phases"_s, Tr::tr("the turn track has no \"%1\".").arg(phase.name)
                                        + didYouMean(phase.name, names));
        }
    }

    void checkTerrain()
    {
        const auto isBare = [](const TerrainKind& kind) {
            return !kind.cost.isSet() && !kind.extraCost.isSet() && !kind.stops && !kind.blocksSight
                   && !kind.blocksZones && !kind.blocksAttack && kind.elevation == 0 && kind.cancels.isEmpty()
                   && kind.cite.isEmpty();
        };
        for (const auto& [section, kinds] :
             {std::pair(u"terrain"_s, m_pack->terrain), std::pair(u"hexsides"_s, m_pack->hexsides)}) {
            for (const TerrainKind& kind : kinds | std::views::filter(isBare))
                miss(section, Tr::tr("%1 has no cost and no other effect.").arg(kind.name));
        }
    }

    void checkPlaces(const Ground& ground)
    {
        const auto check = [&](const QString& section, const QStringList& places) {
            for (const QString& place : places) {
                if (const Result<SpaceIndex> hex = ground.find(place); !hex)
                    object(section, hex.error().message);
            }
        };
        for (const SupplyRule& rule : m_pack->supply)
            check(u"supply"_s, rule.sources);
        for (const VictoryCondition& condition : m_pack->victory) {
            for (const Holding& holding : condition.holdings)
                check(u"victory"_s, holding.places);
        }
    }

    void checkMap(const MapEntry& entry)
    {
        const Result<const MapDefinition*> map = m_view.findMap(entry.name);
        if (!map || m_view.state().layout((*map)->index).boards().isEmpty()) {
            object(
                u"maps"_s,
                map ? Tr::tr("%1 has no boards until a game chooses them. Check the pack with a saved game.")
                          .arg(entry.name)
                    : map.error().message);
            return;
        }
        const Ground ground(m_view, **map, m_pack);
        for (const QString& problem : atMost(Ground::problemsToShow, ground.problems()))
            object(u"maps"_s, problem);
        if (m_pack->maps.size() == 1)
            checkPlaces(ground);
        QStringList bare;
        for (const Space& hex : ground.hexes()) {
            if (hex.terrain.isEmpty() && !hex.sides.isEmpty())
                bare.append(hex.name);
        }
        if (!bare.isEmpty())
            miss(u"maps"_s,
                 Tr::tr("%1 has no \"default\", and no terrain for %2").arg(entry.name, someOf(bare)));
    }

    void checkTable(const Table& table)
    {
        const Result<Dice> dice = Dice::named(table.dice, m_view.module());
        if (!dice)
            object(u"tables"_s, dice.error().in(table.name).message);
        for (const int roll : dice && !dice->ways.isEmpty()
                                  ? QList{dice->ways.firstKey(), dice->ways.lastKey()}
                                  : QList<int>()) {
            if (roll < table.rows.first().rolls.least || roll > table.rows.last().rolls.most)
                object(u"tables"_s,
                       Tr::tr("%1 has no row for the roll %2.").arg(table.name, QString::number(roll)));
        }
        QStringList unexplained;
        for (const Table::Row& row : table.rows)
            unexplained += row.results;
        unexplained.removeDuplicates();
        unexplained.removeIf([&](const QString& result) { return table.meaningOf(result) != nullptr; });
        if (!table.meanings.isEmpty() && !unexplained.isEmpty())
            miss(u"tables"_s,
                 Tr::tr("the \"results\" of %1 do not explain %2").arg(table.name, someOf(unexplained)));
    }

    void checkRulebooks(const Result<Rulebooks>& books)
    {
        if (!books)
            object(u"rules"_s, books.error().message);
        else if (books->all().isEmpty())
            miss(u"rules"_s, Tr::tr("there is no rulebook. \"rules add\" takes PDF, HTML and text."));
        else
            checkCitations(*books);
    }

    void checkCitations(const Rulebooks& books)
    {
        QSet<QString> seen;
        for (const Link& link : m_pack->citations) {
            for (const QString& cite : link.name.split(u';', Qt::SkipEmptyParts)) {
                if (!seen.contains(cite) && !books.find(cite))
                    object(
                        sectionOf(link.entry),
                        Tr::tr("%1 cites \"%2\", which is in no rulebook.").arg(link.entry, cite.trimmed()));
                seen.insert(cite);
            }
        }
    }

    Pack::Pointer m_pack;
    GameView m_view;
    Catalog m_catalog;
    PieceVocabulary m_vocabulary;
    QList<Finding> m_findings;
};

} // namespace

QString Finding::toText() const
{
    //: These are kinds of finding about a section of a game pack.
    const QStringList kinds{Tr::tr("missing"), Tr::tr("inconsistent"), Tr::tr("failed"),
                            Tr::tr("not modelled")};
    return u"%1: %2: %3"_s.arg(kinds[qToUnderlying(kind)], section, message);
}

QJsonObject Finding::toJson() const
{
    constexpr std::array kinds{"missing"_L1, "inconsistent"_L1, "failed-example"_L1, "not-modelled"_L1};
    return {{"problem"_L1, kinds.at(qToUnderlying(kind))}, {"section"_L1, section}, {"message"_L1, message}};
}

Result<PackCheck> PackCheck::of(const PackFolder& folder, const Game& game, ExampleRunner runExample,
                                const Progress& progress)
{
    const Result<QJsonObject> json =
        game.module->isStandIn() ? fail(Tr::tr("A pack is checked against its module, which was not found."))
                                 : folder.readJson();
    TRY(json);
    PackCheck check;
    const Result<Pack::Pointer> pack = Pack::read(*json);
    if (!pack) {
        for (const QString& fault : pack.error().message.split(u'\n'))
            check.findings.append({Finding::Kind::Inconsistent, u"pack.json"_s, fault});
        return check;
    }
    const QString task = Tr::tr("Checking the pack");
    TRY(progress.report(task, 0));
    check.findings = Checker(*pack, game).run(Rulebooks::load(folder));
    for (const UnmodelledRule& rule : (*pack)->notModelled)
        check.notModelled.append({Finding::Kind::NotModelled, u"rules"_s, rule.text + cited(rule.cite)});
    const auto parts = static_cast<double>((*pack)->examples.size() + 1);
    double done = 0;
    for (const Example& example : (*pack)->examples) {
        TRY(progress.report(task, ++done / parts));
        const QString failure = runExample(example, game, *pack);
        if (failure.isEmpty())
            ++check.examplesPassed;
        else
            check.findings.append(
                {Finding::Kind::FailedExample, u"examples"_s, u"%1: %2"_s.arg(example.name, failure)});
    }
    return check;
}

QString PackCheck::toText() const
{
    QStringList lines;
    for (const Finding& finding : findings)
        lines.append(finding.toText());
    if (lines.isEmpty())
        lines.append(Tr::tr("Nothing is missing or inconsistent."));
    lines = atMost(60, lines);
    for (const Finding& rule : notModelled)
        lines.append(rule.toText());
    return (lines << Tr::tr("Worked examples passed: %1.").arg(examplesPassed)).join(u'\n');
}

} // namespace hexlens::pack
