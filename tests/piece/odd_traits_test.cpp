#include "core/codec/sequence.h"
#include "core/piece/traits/basic.h"
#include "core/play/hand/editable_fields.h"
#include "core/play/keys/trait_keys.h"
#include "core/play/menus.h"
#include "core/queries/inspection.h"
#include "core/render/export.h"
#include "core/session/session.h"
#include "tests/support/games.h"

#include <QRegularExpression>

namespace hexlens::test {
namespace {

/// One shape of one row of the registry.
struct TraitShape {
    QByteArray prefix;
    const Layout* type;
    const Layout* state;
    bool isVariant;
};

std::vector<TraitShape> traitShapes()
{
    std::vector<TraitShape> shapes;
    for (const TraitKind& row : builtInTraits()) {
        shapes.push_back({row.prefix.data(), &row.type.get(), &row.state.get(), false});
        if (row.variant)
            shapes.push_back({row.prefix.data(), &row.variant->type.get(), &row.variant->state.get(), true});
    }
    return shapes;
}

QByteArray soundValue(FieldType type, qsizetype position, bool flags)
{
    QByteArray key = QByteArray::number('A' + position) + ",130";
    switch (type) {
    case FieldType::Number:
    case FieldType::NumberOrBlank:
    case FieldType::Real:
    case FieldType::Format: return "2";
    case FieldType::Flag: return flags ? "true" : "false";
    case FieldType::Key: return key;
    case FieldType::KeyList: return joinSequence(QList{key}, ',');
    case FieldType::List: return joinSequence(QList<QByteArray>{"Set:" + key + ":P,1"}, ',');
    case FieldType::Colour: return "10,20,30";
    case FieldType::ImageList: return "a,b";
    case FieldType::Filter: return "{true}";
    case FieldType::Owner: return "red";
    case FieldType::Piece: return "2";
    default: return "T" + QByteArray::number(position);
    }
}

/// Values that a module's editor could have written, with two rounds of those that repeat.
QList<QByteArray> soundValues(const Layout& layout, bool flags)
{
    QList<QByteArray> values;
    for (qsizetype i = 0; i < layout.fields.size() + 2 * layout.repeated.size(); ++i)
        values.append(soundValue(layout.describe(i, {}).type, i, flags));
    return values;
}

QList<QByteArray> soundType(const TraitShape& shape, bool flags)
{
    QList<QByteArray> values = soundValues(*shape.type, flags);
    if (shape.isVariant)
        values.first() = "1"; // a free rotation
    return values;
}

QByteArray textOf(const Layout& layout, const QList<QByteArray>& values, bool isQuoted = false)
{
    if (layout.delimiter == Layout::undivided)
        return values.value(0);
    QList<QByteArray> parts;
    for (const QByteArray& value : values) {
        const QByteArray escaped = joinSequence(QList{value}, layout.delimiter);
        parts.append(isQuoted ? '\'' + escaped + '\'' : escaped);
    }
    return parts.join(layout.delimiter);
}

/// A game whose piece "1" has the trait, around a rotation, beside a mat. A deck or a basic piece stands
/// alone, as "3".
Game gameWith(const TraitShape& shape, const QByteArray& fields, const QByteArray& state)
{
    static const Module::Pointer module = makeModule();
    const QByteArray type = shape.prefix + ';' + fields;
    const bool standsAlone = shape.type == &field::deck || shape.type == &field::basicPiece;
    QList<TraitText> traits{{"rotate;6", "1"}};
    if (!standsAlone)
        traits.prepend({type, state});
    QList<QByteArray> commands{addPiece("2", "Mat", "Main;250;50", {{"mat;M", "0"}}),
                               addPiece("1", "Unit", "Main;50;50", traits)};
    if (standsAlone)
        commands.append(joinSequence(QList<QByteArray>{"+", "3", type, "Main;450;50;" + state}, '/'));
    return makeGame(module, commands);
}

QList<Key> keysOf(const GameState& state, const Entity& entity)
{
    QList<Key> keys;
    for (const MenuRow& row : menuOf(state, player("red"), entity.id).value_or(QList<MenuRow>()))
        keys.append(row.key);
    for (const Binding& binding : TraitKeys::of(entity.piece.trait(0)).bindings) {
        if (!keys.contains(binding.key))
            keys.append(binding.key);
    }
    keys.removeAll(Key{});
    return keys;
}

/// What a player is told of one piece: its menu, its fields and their editors.
QStringList factsOf(const GameState& state, const GameView& view, const Entity& shown)
{
    QStringList facts;
    for (const MenuRow& row : menuOf(state, player("red"), shown.id).value_or(QList<MenuRow>()))
        facts.append(u"menu %1 %2 %3"_s.arg(row.text, row.key.text(), flagText(row.isEnabled)));
    Evaluation evaluation;
    const InspectedTrait trait = inspect(PieceInPlay(view.asSeen(evaluation), shown)).traits.first();
    facts.append(trait.summary);
    for (const Field& field : trait.type + trait.state)
        facts.append(u"%1: %2"_s.arg(field.title(), fieldText(field)));
    for (const EditableField& field : editableFields(view, shown))
        facts.append(u"editor %1 %2"_s.arg(field.field).arg(qToUnderlying(field.rule.editor)));
    facts.append(imagesOf(shown.piece.trait(0)));
    facts.append(u"%1 buttons"_s.arg(buttonsAt(shown.piece, {3, 3}).size()));
    return facts;
}

/// What an order leads to: the states of piece "1" and the number of entities, or why it is refused.
QString outcomeOf(const Session& session, const Order& order)
{
    const Result<Session> after = session.edit(0, player("red"), {order}, {}, [](int) { return 0; });
    if (!after)
        return after.error().message;
    const Entities& entities = after->game().timeline[after->lastStep()].state.entities;
    const Entity* piece = entities.find(PieceId(u"1"_s));
    return piece ? QString::fromUtf8(piece->piece.stateText()) : u"gone"_s;
}

struct Trial {
    QStringList facts;
    QImage picture;
};

/// Takes the trait through menus, inspection, keys, a drag and drawing.
Trial tryOut(const TraitShape& shape, const QByteArray& fields, const QByteArray& state)
{
    const Session session(gameWith(shape, fields, state));
    const GameState& truth = session.game().timeline[0].state;
    const GameView view(truth, player("red"));
    Trial trial;
    for (const PieceId& id : {PieceId(u"1"_s), PieceId(u"3"_s)}) {
        if (const Entity* shown = view.entities().find(id))
            trial.facts += factsOf(truth, view, *shown);
        const Entity* entity = truth.entities.find(id);
        for (const Key& key : entity ? keysOf(truth, *entity) : QList<Key>()) {
            for (const QStringList& answers : {QStringList(), QStringList{u"1"_s}})
                trial.facts.append(
                    outcomeOf(session, Order(action::Choose{{id}, key}, Mode::InPlay, answers)));
        }
    }
    const MapDefinition& map = truth.module->maps().front();
    trial.facts.append(outcomeOf(session, action::Drag{{{{PieceId(u"1"_s)}, {map.index, {450, 50}}}}}));
    ImageStore images(truth.module->assets());
    trial.picture =
        renderScene(buildScene(view, map, images), images, {.area = {0, 0, 800, 600}, .zoom = 0.125})
            .value_or(QImage());
    return trial;
}

} // namespace

/// No text of a trait may end the program, or make it read a field that the trait does not have.
class OddTraitsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<qsizetype>("shape");
        qsizetype index = 0;
        for (const TraitShape& shape : traitShapes())
            QTest::addRow("%s%s", shape.prefix.constData(), shape.isVariant ? " variant" : "") << index++;
    }

    void init() { QTest::failOnWarning(QRegularExpression(u"asked of another trait"_s)); }

    void quotesChangeNothing()
    {
        const TraitShape shape = currentShape();
        for (const bool flags : {true, false}) {
            const QList<QByteArray> type = soundType(shape, flags);
            const QByteArray state = textOf(*shape.state, soundValues(*shape.state, flags));
            const Trial plain = tryOut(shape, textOf(*shape.type, type), state);
            const Trial quoted = tryOut(shape, textOf(*shape.type, type, true), state);
            QCOMPARE(quoted.facts, plain.facts);
            QVERIFY(!plain.picture.isNull());
            QCOMPARE(quoted.picture, plain.picture);
        }
    }

    void typesAndStatesMayStopAnywhere()
    {
        const TraitShape shape = currentShape();
        const QList<QByteArray> type = soundType(shape, true);
        const QList<QByteArray> state = soundValues(*shape.state, true);
        for (qsizetype count = 0; count < type.size(); ++count)
            check(shape, type.first(count), state);
        for (qsizetype count = 0; count < state.size(); ++count)
            check(shape, type, state.first(count));
        check(shape, type + type + type, state + state + state);
    }

    void fieldsMayHoldAnything()
    {
        const TraitShape shape = currentShape();
        for (const char* odd : {"", "'", "0", "-2147483648", "2147483647", "NaN", "{$,~|:';\\"}) {
            for (const bool flags : {true, false}) {
                // Keys and flags stay sound, or nothing would act on the rest.
                QList<QByteArray> type = soundType(shape, flags);
                for (qsizetype i = shape.isVariant ? 1 : 0; i < type.size(); ++i) {
                    const FieldType kind = shape.type->describe(i, {}).type;
                    if (kind != FieldType::Key && kind != FieldType::KeyList && kind != FieldType::Flag)
                        type[i] = odd;
                }
                const QList<QByteArray> state = soundValues(*shape.state, flags);
                check(shape, type, flags ? state : QList<QByteArray>(state.size(), odd));
            }
            check(shape, QList<QByteArray>(shape.type->fields.size(), odd), {odd});
        }
    }

private:
    static TraitShape currentShape()
    {
        QFETCH_GLOBAL(const qsizetype, shape);
        return traitShapes()[shape];
    }

    static void check(const TraitShape& shape, const QList<QByteArray>& type, const QList<QByteArray>& state)
    {
        const QByteArray fields = textOf(*shape.type, type);
        const Trial trial = tryOut(shape, fields, textOf(*shape.state, state));
        QVERIFY2(!trial.picture.isNull(), fields.constData());
        QVERIFY2(!trial.facts.last().isEmpty(), fields.constData());
    }
};

HEXLENS_TEST(OddTraitsTest, odd_traits)

} // namespace hexlens::test

#include "odd_traits_test.moc"
