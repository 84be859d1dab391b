#include "core/gamepack/guessing/terrain_guess.h"
#include "core/gamepack/setup/terrain_marks.h"
#include "tests/support/sample_folder.h"

namespace hexlens::test {

/// The sample's map, whose pack has the true terrain, and a copy of that pack with nothing marked.
class GuessedSample {
public:
    GuessedSample()
    {
        m_json.insert("maps"_L1,
                      jsonOf("{'all': [{'name': 'Battlefield', 'default': 'clear'}]}").value("all"_L1));
    }

    const pack::Ground& truth() const { return m_truth; }
    pack::Ground guessed() const { return {m_view, *m_view.mainMap(), must(pack::Pack::read(m_json))}; }
    const pack::MapArt& art() const { return m_art; }

    static QString terrainOf(const pack::Ground& ground, pack::TerrainEdit::Spot spot)
    {
        const pack::Hexside* side = ground[spot.first].sideTo(spot.second);
        QStringList kinds = pack::terrainNames(side != nullptr ? side->terrain : ground[spot.first].terrain);
        kinds.sort();
        return kinds.isEmpty() ? pack::plainHexside : kinds.join(u'+');
    }

    /// Marks them with their true terrain, and guesses the rest.
    pack::TerrainGuess mark(const QList<pack::TerrainEdit::Spot>& spots)
    {
        const pack::Ground ground = guessed();
        pack::TerrainMarks marks(ground);
        for (const pack::TerrainEdit::Spot& spot : spots)
            must(marks.add(pack::TerrainEdit({}, ground).nameOf(spot), terrainOf(m_truth, spot)));
        must(marks.writeTo(m_json));
        pack::TerrainGuess guess = must(pack::TerrainGuess::of(m_json, guessed(), m_art, {}));
        m_json = guess.appliedTo(m_json, ground);
        return guess;
    }

    double shareRight(const QList<pack::TerrainGuess::Guess>& guesses) const
    {
        const pack::Ground ground = guessed();
        const auto right = std::ranges::count_if(guesses, [&](const pack::TerrainGuess::Guess& guess) {
            return terrainOf(ground, guess.spot) == terrainOf(m_truth, guess.spot);
        });
        return static_cast<double>(right) / static_cast<double>(guesses.size());
    }

private:
    SampleFolder m_sample;
    Game m_game = m_sample.game();
    GameView m_view{m_game.timeline[0].state, {}};
    QJsonObject m_json = must(m_sample.pack().readJson());
    pack::Ground m_truth{m_view, *m_view.mainMap(), must(m_sample.pack().load())};
    ImageStore m_images{m_game.module->assets()};
    pack::MapArt m_art = must(pack::MapArt::of(m_view, m_truth, m_images));
};

namespace {

QList<pack::TerrainEdit::Spot> spotsOfGuesses(const QList<pack::TerrainGuess::Guess>& guesses)
{
    QList<pack::TerrainEdit::Spot> spots;
    std::ranges::transform(guesses, std::back_inserter(spots), &pack::TerrainGuess::Guess::spot);
    return spots;
}

} // namespace

class GuessingTest : public QObject {
    Q_OBJECT

private slots:
    void fortyMarksGiveTheSamplesHexes()
    {
        GuessedSample sample;
        const QList<pack::TerrainEdit::Spot> first = pack::hexesToMarkFirst(sample.truth(), sample.art());
        QVERIFY(first.size() <= 24);
        pack::TerrainGuess guess = sample.mark(first);
        for (int round = 0; round < 2; ++round)
            guess = sample.mark(spotsOfGuesses(guess.hexes.first(8)));
        QVERIFY(guess.hexes.size() > 120);
        QCOMPARE_GE(sample.shareRight(guess.hexes), 0.95);
        QCOMPARE(sample.guessed()[guess.hexes.first().spot.first].isDoubtful, true);
        QCOMPARE(guess.hexsides.size(), 0);
    }

    void noHexsideIsGuessedInTerrainWithoutAnExample()
    {
        GuessedSample sample;
        const auto hex = [&](const QString& name) { return must(sample.truth().find(name)); };
        const auto side = [&](const QString& one, const QString& other) {
            return pack::TerrainEdit::spotOf(hex(one), hex(other));
        };
        // Of the road through the village, all examples lie outside it.
        const pack::TerrainGuess guess =
            sample.mark({side(u"1104"_s, u"1104"_s), side(u"1204"_s, u"1204"_s), side(u"0102"_s, u"0102"_s),
                         side(u"0203"_s, u"0203"_s), side(u"0304"_s, u"0304"_s), side(u"0203"_s, u"0304"_s),
                         side(u"0204"_s, u"0204"_s), side(u"0203"_s, u"0204"_s)});
        const auto inVillage =
            std::ranges::find(guess.hexsides, side(u"1104"_s, u"1204"_s), &pack::TerrainGuess::Guess::spot);
        QCOMPARE(inVillage->terrain, pack::plainHexside);
        QCOMPARE(inVillage->runnerUp, u"road");
    }

    void hexsidesAreGuessedOnceAPlainOneIsMarked()
    {
        GuessedSample sample;
        const auto spots = [&](const QString& chains) {
            QList<pack::TerrainEdit::Spot> found;
            for (const QString& chain : chains.split(u' ')) {
                const QList<pack::SpaceIndex> pair = must(sample.truth().chain(chain));
                found.append(pack::TerrainEdit::spotOf(pair.first(), pair.last()));
            }
            return found;
        };
        QCOMPARE(
            sample
                .mark(spots(
                    u"0901|0902 0705|0805 0909|0910 0203|0304 1204|1304 1107|1108 0208|0308 0305|0306"_s))
                .hexsides.size(),
            0);
        pack::TerrainGuess guess =
            sample.mark(spots(u"0101|0102 0501|0502 0505|0506 1001|1002 0809|0810 1104|1204"_s));
        for (int round = 0; round < 3; ++round)
            guess = sample.mark(spotsOfGuesses(guess.hexsides.first(8)));
        QList<pack::TerrainGuess::Guess> rivers = guess.hexsides;
        rivers.removeIf([&](const pack::TerrainGuess::Guess& each) {
            return GuessedSample::terrainOf(sample.truth(), each.spot) != "river"_L1;
        });
        QCOMPARE_GE(sample.shareRight(rivers), 0.8);
        QCOMPARE_GE(sample.shareRight(guess.hexsides), 0.9);
    }
};

HEXLENS_TEST(GuessingTest, guessing)

} // namespace hexlens::test

#include "guessing_test.moc"
