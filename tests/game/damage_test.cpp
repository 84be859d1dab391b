#include "core/render/module_pictures.h"
#include "tests/game/outputs.h"

#include <QRandomGenerator>

namespace hexlens::test {
namespace {

/// Overwrites bytes and replaces whole fields. In XML, it keeps to the values and the text.
QByteArray damaged(QByteArray text, bool isXml, QRandomGenerator& dice)
{
    const QList<QByteArray> values{"",     "0", "-1", "2147483647", "-2147483648", "1e308", "NaN", "null",
                                   "true", "{", "$",  "\\",         "\t",          ";",     "/",   ","};
    const auto endsField = [&](qsizetype at) { return QByteArrayView(";,/\t\033\"<>").contains(text[at]); };
    for (int left = 60; left > 0;) {
        qsizetype start = dice.bounded(qsizetype{100}, text.size() - 100);
        const qsizetype tag = text.lastIndexOf('<', start);
        const qsizetype tagEnd = text.lastIndexOf('>', start);
        const bool isMarkup = tag > tagEnd && (text.sliced(tag, start - tag + 1).count('"') % 2 == 0);
        if (endsField(start) || (isXml && isMarkup))
            continue;
        qsizetype end = start + 1;
        const bool takesField = --left % 3 != 0;
        while (takesField && start > tagEnd + 1 && !endsField(start - 1))
            --start;
        while (takesField && end < text.size() && !endsField(end))
            ++end;
        if (!isXml || !text.sliced(start - 5, end - start + 5).contains('&'))
            text.replace(start, end - start,
                         takesField || isXml ? values[dice.bounded(values.size())]
                                             : QByteArray(1, static_cast<char>(dice.bounded(256))));
    }
    return text;
}

} // namespace

class DamageTest : public QObject {
    Q_OBJECT

private slots:
    void survivesRandomDamage()
    {
        const Game sound = openGame(fixturePath(u"traits/posed.vsav"_s));
        const QByteArray xml = must(sound.module->assets().read(u"buildFile.xml"_s));
        constexpr quint32 rounds = 30;
        quint32 opened = 0;
        for (quint32 seed = 0; seed < rounds; ++seed) {
            QRandomGenerator dice(seed);
            const Result<Element> root = Element::parse(damaged(xml, true, dice));
            const Result<SaveFile> save =
                SaveFile::fromText(damaged(sound.save.commands.text.view().toByteArray(), false, dice), {});
            if (!root || !save)
                continue;
            const auto module = std::make_shared<const Module>(
                u"a.vmod"_s, ModuleSource{*root, sound.module->assets()}, measureImage);
            const Game game{Game::Kind::Save, module, *save, must(Timeline::replay(module, *save)), {}};
            everythingShown(game, seed % 2 == 0 ? referee() : Viewpoint{}); // it must not crash
            ++opened;
        }
        QVERIFY(opened > rounds / 2);
    }
};

HEXLENS_TEST(DamageTest, damage)

} // namespace hexlens::test

#include "damage_test.moc"
