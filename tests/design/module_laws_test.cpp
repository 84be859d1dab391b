#include "core/design/module_diff.h"
#include "core/design/names/renaming.h"
#include "core/design/parts/component_kinds.h"
#include "core/design/parts/trait_form.h"
#include "tests/design/drafting.h"

#include <QRandomGenerator>
#include <QRegularExpression>

namespace hexlens::test {
namespace {

template <typename List>
auto anyOf(const List& list, QRandomGenerator& dice)
{
    return list[dice.bounded(toInt(list.size()))];
}

QString anyText(QRandomGenerator& dice)
{
    static const QStringList bits = u"a|Z|7|é|東|;|,|/|\\|:|\t|'|\"|<|&|=|~| |\n"_s.split(u'|') << u"|"_s;
    QString text = u"x"_s;
    for (int count = dice.bounded(6); count > 0; --count)
        text += anyOf(bits, dice);
    return text + u'y';
}

QString anyValueFor(const FormField& field, QRandomGenerator& dice)
{
    if (!field.choices.isEmpty())
        return anyOf(field.choices, dice).value;
    switch (field.type) {
    case FieldType::Number:
    case FieldType::NumberOrBlank: return QString::number(dice.bounded(2, 90));
    case FieldType::Real: return u"%1.5"_s.arg(dice.bounded(20, 90));
    case FieldType::Flag: return dice.bounded(2) == 0 ? u"true"_s : u"false"_s;
    case FieldType::Key:
    case FieldType::KeyList: return anyOf(QStringList{u"Ctrl+Alt+K"_s, u"F5"_s, u"a named; key"_s}, dice);
    case FieldType::Colour: return u"1,2,%1"_s.arg(dice.bounded(256));
    default: return anyText(dice).remove(", "_L1);
    }
}

Form formIn(const Element& element, std::optional<int> trait)
{
    return trait ? formOf(must(Definition::parse(element.text)).traits[*trait]) : formOf(element);
}

QJsonObject anyStructuralOrder(const Design& design, QRandomGenerator& dice)
{
    const auto anyAddress = [&] { return design.tree().addressOf(*anyOf(design.tree().all(), dice)); };
    const QString name =
        anyOf(u"add clone move delete add-trait delete-trait move-trait"_s.split(u' '), dice);
    QJsonObject order{{"do"_L1, name}, {name == "add"_L1 ? "to"_L1 : "component"_L1, anyAddress()}};
    if (name == "add"_L1)
        order.insert("kind"_L1, anyOf(componentKinds(), dice).name());
    else if (name == "move"_L1)
        order.insert("at"_L1, dice.bounded(5));
    else if (name.endsWith("trait"_L1))
        order.insert("trait"_L1, name == "add-trait"_L1 ? QJsonValue(anyOf(newTraits(), dice).prefix())
                                                        : dice.bounded(3));
    if (name == "move-trait"_L1)
        order.insert("to"_L1, 0);
    return order;
}

Design readBack(const Design& design)
{
    return {must(ModuleDraft::fromBytes(must(design.draft().toBytes()), design.draft().path())), {}, &design};
}

bool isSameTree(const Element& one, const Element& other)
{
    const auto sorted = [](QList<Element::Attribute> attributes) {
        std::ranges::sort(attributes, {}, &Element::Attribute::name);
        return attributes;
    };
    return one.className == other.className && sorted(one.attributes) == sorted(other.attributes)
           && one.text == other.text && std::ranges::equal(one.children, other.children, isSameTree);
}

/// Returns how many names were renamed and renamed back.
int renameThereAndBack(const Design& design, QRandomGenerator& dice, int namesOfEachKind)
{
    using enum NameKind;
    const QByteArray original = must(design.draft().toBytes());
    int count = 0;
    for (const NameKind kind : {Prototype, Image, Map, Board, Zone, Region, Deck, Property, Stem}) {
        QStringList names = design.names().definedNames(kind);
        if (kind == Image)
            names = design.draft()
                        .files()
                        .filter(QRegularExpression(u"^images/"_s))
                        .replaceInStrings(u"images/"_s, QString());
        for (int i = 0; i < namesOfEachKind && !names.isEmpty(); ++i) {
            const QString name = names.takeAt(dice.bounded(toInt(names.size())));
            const QString other = kind == Image ? "renamed_"_L1 + name.section(u'/', -1) : u"Renamed_1"_s;
            const auto renaming = [&](const QString& from, const QString& to) {
                return QJsonObject{
                    {"do"_L1, "rename"_L1}, {kindWord(kind), from}, {"to"_L1, to}, {"force"_L1, true}};
            };
            const Result<Edited> there = applyDesignOrder(design, renaming(name, other));
            const Result<Edited> back =
                there ? applyDesignOrder(there->design, renaming(other, name)) : there;
            if (!back) // a name that cannot be given, such as one of VASSAL's own
                continue;
            if (must(back->design.draft().toBytes()) != original)
                failTest(u"%1: renaming the %2 \"%3\" and back changes %4"_s.arg(
                    design.draft().path(), kindWord(kind), name,
                    changesBetween(*design.module(), *back->design.module()).value(0, {}).component));
            count += there->design.draft().holdsTheSameAs(design.draft()) ? 0 : 1;
        }
    }
    return count;
}

} // namespace

class ModuleLawsTest : public QObject {
    Q_OBJECT

private slots:
    static void anyValueReadsBackAsItWasSet()
    {
        QRandomGenerator dice(1);
        const Design opened = Drafting::ofTraits().design;
        int count = 0;
        for (int round = 0; round < 400; ++round) {
            const Element& element = *anyOf(opened.tree().all(), dice);
            const std::optional<int> trait =
                holdsPiece(element)
                    ? std::optional(dice.bounded(toInt(must(Definition::parse(element.text)).traits.size())))
                    : std::nullopt;
            Form form = formIn(element, trait);
            form.removeIf([](const FormField& one) { return one.isHidden || one.name.back().isDigit(); });
            const FormField field = form.isEmpty() ? FormField{} : anyOf(form, dice);
            const QString value = anyValueFor(field, dice);
            QJsonObject order{{"do"_L1, "set"_L1},      {"component"_L1, opened.tree().addressOf(element)},
                              {"field"_L1, field.name}, {"value"_L1, value},
                              {"force"_L1, true},       {"own"_L1, true}};
            if (trait)
                order.insert("trait"_L1, *trait);
            const Result<Edited> edited = applyDesignOrder(opened, order);
            if (!edited)
                continue;
            const Design read = readBack(edited->design);
            const Element& same = *read.tree().all()[opened.tree().all().indexOf(&element)];
            QCOMPARE(must(findField(formIn(same, trait), field.name)).typedValue(), value);
            ++count;
        }
        QVERIFY(count > 200);
    }

    static void anyEditsReadBackTheSameAndUndoToTheOriginalBytes()
    {
        for (const quint32 seed : {1U, 2U, 3U}) {
            QRandomGenerator dice(seed);
            Design design = Drafting::ofTraits().design;
            QList<std::pair<ModuleDraft, QByteArray>> history;
            while (history.size() < 25) {
                const QByteArray before = Drafting(design).buildFile(); // the archive has the time in it
                const Result<Edited> edited = applyDesignOrder(design, anyStructuralOrder(design, dice));
                QVERIFY(Drafting(design).buildFile() == before);
                if (!edited)
                    continue;
                history.append({design.draft(), before});
                design = edited->design;
                QVERIFY(isSameTree(readBack(design).draft().root().toElement(),
                                   design.draft().root().toElement()));
            }
            QVERIFY(!changesBetween(*Drafting::ofTraits().design.module(), *design.module()).isEmpty());
            for (const auto& [draft, bytes] : std::as_const(history))
                QVERIFY(Drafting(design.with(draft)).buildFile() == bytes);
            QVERIFY(must(history.first().first.toBytes()) == readFile(fixturePath(u"traits/traits.vmod"_s)));
        }
    }

    static void aRenameAndItsReverseGiveTheOriginalBytes()
    {
        QRandomGenerator dice(1);
        Drafting module = Drafting::ofTraits();
        module.run("{'do':'setup','name':'Dawn','file':'" + fixturePath(u"traits/start.vsav"_s).toUtf8()
                   + "'}");
        QVERIFY(renameThereAndBack(readBack(module.design), dice, 8) > 45);
    }

    static void theyDoSoInTheCorpusToo()
    {
        REQUIRE_CORPUS();
        QRandomGenerator dice(1);
        // HEXLENS_RENAMES=N renames N names of each kind, in large modules too.
        const int names = std::max(qEnvironmentVariableIntValue("HEXLENS_RENAMES"), 1);
        int count = 0;
        for (const QString& path : corpusModules()) {
            if (names > 1 || QFileInfo(path).size() < 3'000'000)
                count += renameThereAndBack(Design(must(ModuleDraft::open(path)), {}), dice, names);
        }
        QVERIFY(count > 60);
        qInfo("%d names", count);
    }
};

HEXLENS_TEST(ModuleLawsTest, module_laws)

} // namespace hexlens::test

#include "module_laws_test.moc"
