#include "core/gamepack/rules/rulebooks.h"
#include "core/operations/pack/examples.h"
#include "tests/stored/stored_folder.h"

namespace hexlens::test {

/// Game packs that the release wrote or shipped.
class StoredPacksTest : public QObject {
    Q_OBJECT

    static QString ratingsOf(const pack::UnitEntry& entry)
    {
        QStringList words = entry.where.values().value(u"name"_s);
        for (const auto& [name, formula] : entry.ratings.asKeyValueRange())
            words.append(name + u'=' + formula.source());
        return words.join(u' ');
    }

    StoredFolder m_folder;

private slots:
    void importsAreAllThere()
    {
        const pack::Pack::Pointer rules = must(pack::PackFolder(m_folder.path(u"imported_pack"_s)).load());
        QCOMPARE(rules->game, u"Miller's Ford");
        QCOMPARE(pack::namesOf(rules->sides).join(u','), u"Red,Blue");
        QCOMPARE(pack::namesOf(rules->phases).join(u','),
                 u"Red Movement,Red Combat,Blue Movement,Blue Combat,Rally");
        QCOMPARE(rules->units.size(), 2);
        QCOMPARE(ratingsOf(rules->units[0]).toLower(), u"hussars attack=3 defence=2 morale=7");
        QCOMPARE(ratingsOf(rules->units[1]).toLower(), u"3rd foot attack=4 defence=5 morale=8");
        QCOMPARE(pack::namesOf(rules->terrain + rules->hexsides).join(u','), u"hill,woods,river");
        QCOMPARE(rules->maps.size(), 1);
        QCOMPARE(rules->maps[0].marked.hexes.value(u"woods"_s).join(u','), u"0101,0203");
        QCOMPARE(rules->maps[0].marked.hexes.value(u"hill"_s).join(u','), u"0203");
        QCOMPARE(rules->maps[0].marked.hexsides.value(u"river"_s).join(u','), u"0101|0102");
        QCOMPARE(pack::namesOf(rules->tables).join(u','), u"Melee");
        const pack::Table& table = rules->tables[0];
        QCOMPARE(table.dice, u"2d6");
        QCOMPARE(table.columns.join(u','), u"1:1,2:1");
        QCOMPARE(table.rowFor(6).results.join(u','), u"A,-");
        QCOMPARE(table.rowFor(7).results.join(u','), u"B,C");
        QCOMPARE(rules->sectionsToFill.size(), 5);
    }

    void rulebooksKeepTheirErrata()
    {
        const pack::Rulebooks books =
            must(pack::Rulebooks::load(pack::PackFolder(m_folder.path(u"imported_pack"_s))));
        const QList<pack::Ruling> found = must(books.find(u"1.2"_s));
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[0].rule.text, u"A river stops all units.");
        QCOMPARE(found[0].overridden.size(), 1);
        QCOMPARE(found[0].overridden[0].text, u"A river stops cavalry.");
        QCOMPARE(found[1].rule.citation(), u"rules 1.2");
        QCOMPARE(found[1].rule.title(), u"Concealment");
    }

    void anUnfinishedPackLacksOnlyWhatWasNeverFilled()
    {
        const pack::PackCheck check =
            must(pack::checkPack(pack::PackFolder(m_folder.path(u"imported_pack"_s)),
                                 openGame(m_folder.path(u"millers-ford.vmod"_s))));
        QStringList sections;
        for (const pack::Finding& finding : check.findings) {
            QVERIFY2(finding.kind == pack::Finding::Kind::Missing, qUtf8Printable(finding.toText()));
            sections.append(finding.section);
        }
        QCOMPARE(
            sections.join(u' '),
            u"movement stacking zones_of_control victory examples units units terrain terrain hexsides maps");
    }

    void theSamplesPackPassesItsExamples()
    {
        const QString module = m_folder.path(u"millers-ford.vmod"_s);
        const pack::PackFolder folder = pack::PackFolder::beside(module);
        const pack::Pack::Pointer rules = must(folder.load());
        QCOMPARE(pack::namesOf(rules->terrain).join(u','),
                 u"clear,fields,village,woods,hill,marsh,edge,smoke");
        QCOMPARE(pack::namesOf(rules->hexsides).join(u','), u"river,bridge,ford,road,track");
        QCOMPARE(pack::namesOf(rules->tables.at(0).modifiers).join(u','), u"Cover,Crossing,Sabres Out");
        QCOMPARE(rules->stacking.at(0).limit, 3.0);
        QCOMPARE(rules->victory.size(), 3);
        QCOMPARE(must(pack::Rulebooks::load(folder)).all().size(), 32);
        const pack::PackCheck check = must(pack::checkPack(folder, openGame(module)));
        QVERIFY2(check.findings.isEmpty(), qUtf8Printable(check.toText()));
        QCOMPARE(check.examplesPassed, 5);
    }
};

HEXLENS_TEST(StoredPacksTest, packs)

} // namespace hexlens::test

#include "packs_test.moc"
