#include "core/gamepack/guessing/terrain_guess.h"

#include "core/gamepack/setup/sections.h"

#include <deque>

namespace hexlens::pack {
namespace {

QList<TerrainEdit::Spot> spotsOf(const Ground& ground, bool areHexsides)
{
    QList<TerrainEdit::Spot> spots;
    for (SpaceIndex hex = 0; hex < ground.hexes().size(); ++hex) {
        if (ground[hex].outline.isEmpty())
            continue;
        if (!areHexsides)
            spots.emplace_back(hex, hex);
        for (const Hexside& side : areHexsides ? ground[hex].sides : QList<Hexside>()) {
            if (side.to > hex && !ground[side.to].outline.isEmpty())
                spots.emplace_back(hex, side.to);
        }
    }
    return spots;
}

QString labelOf(QStringList kinds)
{
    std::ranges::transform(kinds, kinds.begin(), folded);
    if (kinds.size() > 1)
        kinds.removeAll(plainHexside);
    kinds.removeDuplicates();
    kinds.sort();
    return kinds.join(u'+');
}

Result<QList<TerrainGuess::Guess>> guessesFor(const QList<TerrainEdit::Spot>& spots, const TerrainEdit& marks,
                                              const MapArt& art, const Progress& progress)
{
    QStringList labels;
    std::deque<Looks> marked;
    QList<Classifier::Example> examples;
    QList<TerrainEdit::Spot> open;
    for (const TerrainEdit::Spot& spot : spots) {
        const QString label = labelOf(marks.kindsAt(spot));
        if (label.isEmpty()) {
            open.append(spot);
            continue;
        }
        if (!labels.contains(label))
            labels.append(label);
        examples.append({&marked.emplace_back(art.looksOf(spot)), labels.indexOf(label)});
    }
    QList<TerrainGuess::Guess> guesses;
    // Without an example of the usual, all the map would get one of the special kinds.
    if (labels.size() < 2 || (spots.first().first != spots.first().second && !labels.contains(plainHexside)))
        return guesses;
    const Classifier classifier(examples);
    const QString task = Tr::tr("Reading the map's art");
    for (const TerrainEdit::Spot& spot : std::as_const(open)) {
        TRY(progress.report(task, static_cast<double>(guesses.size()) / static_cast<double>(open.size())));
        const Classifier::Verdict verdict = classifier.judge(art.looksOf(spot));
        guesses.append(
            {spot, marks.nameOf(spot), labels[verdict.kind], labels[verdict.runnerUp], verdict.margin});
    }
    std::ranges::stable_sort(guesses, {}, &TerrainGuess::Guess::margin);
    return guesses;
}

/// The sea would pass for a river. So a hexside counts as plain until one is marked beside the terrain of
/// either of its hexes, and the first in each such terrain is asked about.
void holdBackInUnknownTerrain(TerrainGuess& guess, const Ground& ground, const TerrainEdit& marks)
{
    QStringList terrain;
    for (const Space& hex : ground.hexes())
        terrain.append(labelOf(terrainNames(hex.terrain)));
    for (const TerrainGuess::Guess& hex : std::as_const(guess.hexes))
        terrain[hex.spot.first] = hex.terrain;
    QSet<QString> known;
    for (const TerrainEdit::Spot& spot : spotsOf(ground, true)) {
        if (!marks.kindsAt(spot).isEmpty())
            known << terrain[spot.first] << terrain[spot.second];
    }
    QSet<QString> asked;
    for (TerrainGuess::Guess& side : guess.hexsides) {
        const QString& own = terrain[side.spot.first];
        if (side.terrain == plainHexside || known.contains(own) || known.contains(terrain[side.spot.second]))
            continue;
        side.runnerUp = std::exchange(side.terrain, plainHexside);
        side.margin = asked.contains(own) ? 1 : -1;
        asked.insert(own);
    }
    std::ranges::stable_sort(guess.hexsides, {}, &TerrainGuess::Guess::margin);
}

bool hasExampleOfDefault(const MapEntry* entry)
{
    return entry == nullptr || entry->defaultTerrain.isEmpty()
           || std::ranges::any_of(entry->marked.hexes.keys(), [&](const QString& kind) {
                  return folded(kind) == folded(entry->defaultTerrain);
              });
}

QJsonObject listsOf(QList<TerrainGuess::Guess> guesses, const QString& usual)
{
    std::ranges::sort(guesses, {}, &TerrainGuess::Guess::spot);
    QMap<QString, QStringList> lists;
    for (const TerrainGuess::Guess& guess : std::as_const(guesses)) {
        for (const QString& kind : guess.terrain == folded(usual) ? QStringList() : guess.terrain.split(u'+'))
            lists[kind].append(guess.name);
    }
    QJsonObject json;
    for (const auto& [kind, names] : lists.asKeyValueRange())
        json.insert(kind, QJsonArray::fromStringList(names));
    return json;
}

} // namespace

Result<TerrainGuess> TerrainGuess::of(const QJsonObject& pack, const Ground& ground, const MapArt& art,
                                      const Progress& progress)
{
    const TerrainEdit marks(pack, ground);
    const Result<QList<Guess>> ofHexes =
        guessesFor(hasExampleOfDefault(ground.entry()) ? spotsOf(ground, false) : QList<TerrainEdit::Spot>(),
                   marks, art, progress);
    TRY(ofHexes);
    const Result<QList<Guess>> ofSides = guessesFor(spotsOf(ground, true), marks, art, progress);
    TRY(ofSides);
    TerrainGuess guess{*ofHexes, *ofSides};
    holdBackInUnknownTerrain(guess, ground, marks);
    return guess;
}

QJsonObject TerrainGuess::appliedTo(const QJsonObject& pack, const Ground& ground) const
{
    QJsonArray names;
    for (const Guess& guess : doubtful())
        names.append(guess.name);
    const auto with = [&](QJsonObject json, const QJsonValue& guessed, const QJsonValue& doubts) {
        const QJsonObject entry{
            {"name"_L1, ground.map().name}, {"guessed"_L1, guessed}, {"doubtful"_L1, doubts}};
        json.insert("maps"_L1, merged(json.value("maps"_L1), QJsonArray{entry}));
        return json;
    };
    if (ground.entry() == nullptr)
        return pack;
    QJsonObject withoutGuesses = with(pack, {}, {});
    if (names.isEmpty())
        return withoutGuesses;
    return with(withoutGuesses,
                QJsonObject{{"hexes"_L1, listsOf(hexes, ground.defaultTerrain())},
                            {"hexsides"_L1, listsOf(hexsides, plainHexside)}},
                names);
}

QList<TerrainEdit::Spot> hexesToMarkFirst(const Ground& ground, const MapArt& art)
{
    const QList<TerrainEdit::Spot> hexes = spotsOf(ground, false);
    std::vector<Looks> looks;
    for (const TerrainEdit::Spot& hex : hexes)
        looks.push_back(art.looksOf(hex));
    QList<TerrainEdit::Spot> typical;
    for (const qsizetype index : typicalOf(looks, 2 * TerrainGuess::doubtsToShow))
        typical.append(hexes[index]);
    return typical;
}

} // namespace hexlens::pack
