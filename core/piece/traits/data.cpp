#include "core/piece/traits/data.h"

#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"
#include "core/piece/typed_formula.h"

namespace hexlens {
namespace {

class Marker final : public Behaviour {
public:
    explicit Marker(const Fields& type) : m_names(type.values()) {}

    QStringList propertyNames() const override { return m_names; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override
    {
        return self.stateFields().values().value(m_names.indexOf(name));
    }

private:
    QStringList m_names;
};

class CalculatedProperty final : public Behaviour {
public:
    explicit CalculatedProperty(const Fields& type)
        : m_name(type.text(field::calculatedProperty.name)),
          m_formula(Format::expression(type.text(field::calculatedProperty.expression)))
    {
    }

    QStringList propertyNames() const override { return {m_name}; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& self) const override
    {
        return self.piece().evaluate(m_formula, this);
    }

private:
    QString m_name;
    Format m_formula;
};

/// A property whose value is part of the type.
class FixedProperty final : public Behaviour {
public:
    FixedProperty(QStringList names, QString value) : m_names(std::move(names)), m_value(std::move(value)) {}

    QStringList propertyNames() const override { return m_names; }
    PropertyValue property(const QString& /*name*/, const TraitInPlay& /*self*/) const override
    {
        return m_value;
    }

private:
    QStringList m_names;
    QString m_value;
};

std::unique_ptr<const Behaviour> makeBasicName(const Fields& type)
{
    return std::make_unique<FixedProperty>(QStringList{u"BasicName"_s, u"LocalizedBasicName"_s},
                                           type.text(field::basicName.name));
}

std::unique_ptr<const Behaviour> makeMessage(const Fields& type)
{
    return std::make_unique<FixedProperty>(QStringList{type.text(field::message.name)},
                                           type.text(field::message.text));
}

class PropertySheet final : public Behaviour {
public:
    explicit PropertySheet(const Fields& type)
    {
        for (const QString& entry : splitSequence(type.text(field::sheet.entries), '~')) {
            if (entry.isEmpty())
                continue;
            m_names.append(entry.sliced(1));
            m_isTicks.append(entry.front() >= u'3' && entry.front() <= u'6');
        }
    }

    QStringList propertyNames() const override { return m_names; }
    PropertyValue property(const QString& name, const TraitInPlay& self) const override
    {
        const qsizetype index = m_names.lastIndexOf(name);
        const QString value = self.stateFields().values().value(index);
        return m_isTicks[index] ? value.section(u'/', 0, 0) : value; // ticks are "value/most"
    }

private:
    QStringList m_names;
    QList<bool> m_isTicks;
};

QStringList tableCells(const TraitType& table)
{
    constexpr int mostCells = 10'000;
    const Fields& type = table.fields();
    const qint64 cells = qint64{type.number(field::table.rows)} * type.number(field::table.columns);
    return QStringList(std::clamp<qint64>(cells, 0, mostCells));
}

} // namespace

PropertyValue DynamicProperty::property(const QString& /*name*/, const TraitInPlay& self) const
{
    // VASSAL treats each new value as a format, even one from a file, so "007" reads 7.
    const PieceReader& piece = self.piece();
    const QString state = self.state();
    const void* source = &piece.piece().states[self.index()];
    return isTypedFormula(state) ? piece.evaluateTyped(Format(withoutTypedMark(state)), source)
                                 : piece.evaluate(Format(state), source);
}

TraitRows dataTraits()
{
    return {
        {.prefix = "mark"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Marker"),
         .type = field::marker,
         .state = field::markerState,
         .makeBehaviour = behaviourOf<Marker>},
        {.prefix = "PROP"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Dynamic property"),
         .type = field::dynamicProperty,
         .state = field::dynamicPropertyState,
         .makeBehaviour = behaviourOf<DynamicProperty>},
        {.prefix = "calcProp"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Calculated property"),
         .type = field::calculatedProperty,
         .makeBehaviour = behaviourOf<CalculatedProperty>},
        {.prefix = "basicName"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Basic name"),
         .type = field::basicName,
         .makeBehaviour = makeBasicName},
        {.prefix = "locmsg"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Translatable message"),
         .type = field::message,
         .makeBehaviour = makeMessage},
        {.prefix = "propertysheet"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Property sheet"),
         .type = field::sheet,
         .state = field::sheetState,
         .makeBehaviour = behaviourOf<PropertySheet>},
        {.prefix = "table"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Spreadsheet"),
         .type = field::table,
         .state = field::tableState,
         .valueNames = tableCells},
        {.prefix = "cmt"_L1, .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Comment"), .type = field::comment},
        {.prefix = "prototype"_L1,
         .title = QT_TRANSLATE_NOOP("hexlens::Trait", "Prototype"),
         .type = field::prototype},
    };
}

} // namespace hexlens
