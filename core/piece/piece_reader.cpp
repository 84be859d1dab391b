#include "core/piece/piece_reader.h"

#include <QSet>

namespace hexlens {

Result<std::optional<Property>> PieceReader::findInTraits(const QString& name) const
{
    const quint64 bit = TraitType::bitOf(name);
    const std::vector<quint64>& bits = m_piece->type->propertyBits();
    for (qsizetype i = 0; i < std::ssize(bits); ++i) {
        if ((bits[i] & bit) == 0)
            continue;
        const TraitType& trait = m_piece->trait(i);
        if (!trait.behaviour().answersAnyName() && !trait.propertyNames().contains(name))
            continue;
        PropertyValue value = trait.behaviour().property(name, {*this, i});
        TRY(value);
        if (std::optional<QString>& text = *value)
            return Property{name, std::move(*text), i};
        if (trait.behaviour().hasLastWord())
            break;
    }
    return std::nullopt;
}

PropertyValue PieceReader::property(const QString& name) const
{
    Result<std::optional<Property>> found = findInTraits(name);
    TRY(found);
    if (std::optional<Property>& own = *found)
        return std::move(own->value);
    return sharedProperty(name);
}

QString PieceReader::text(const QString& name) const
{
    return property(name).value_or(std::nullopt).value_or(QString());
}

bool PieceReader::isTrue(const QString& name) const
{
    const QString value = text(name);
    return !value.isEmpty() && value != "false"_L1 && value != "0"_L1;
}

QList<Property> PieceReader::properties() const
{
    QList<Property> found;
    QSet<QString> seen{QString()};
    const auto look = [&](const QString& name, qsizetype declaringTrait) {
        if (seen.contains(name))
            return;
        seen.insert(name);
        const Result<std::optional<Property>> own = findInTraits(name);
        if (const std::optional<Property> answer = own.value_or(std::nullopt))
            found.append(*answer);
        else if (const std::optional<QString> shared =
                     own ? sharedProperty(name).value_or(std::nullopt) : std::nullopt)
            found.append({name, *shared, declaringTrait});
    };
    for (qsizetype i = 0; i < m_piece->traitCount(); ++i) {
        for (const QString& name : m_piece->trait(i).propertyNames())
            look(name, i);
    }
    const QStringList stored = basicState().rest();
    for (qsizetype i = 0; i < stored.size(); i += 2)
        look(stored[i], m_piece->traitCount() - 1);
    return found;
}

QString PieceReader::nameInside(qsizetype trait, const Glossary* glossary) const
{
    QString name;
    for (qsizetype i = m_piece->traitCount() - 1; i > trait; --i)
        m_piece->trait(i).behaviour().rename(name, {*this, i, glossary});
    return name;
}

Result<QString> PieceReader::evaluate(const Format& formula, const void* source, UnknownName unknown,
                                      LocalScope::Names locals) const
{
    Result<QString> result = m_evaluation->ask(
        {m_piece, source}, [&] { return formula.evaluate(LocalScope(*this, locals), unknown); });
    if (result)
        return result;
    constexpr qsizetype longestQuoted = 300;
    const QString& text = formula.text();
    const QString quoted = text.size() > longestQuoted ? text.first(longestQuoted) + u'…' : text;
    m_evaluation->diagnostics().warn(
        Problem::BadExpression,
        Tr::tr("The formula %1 has no value: %2").arg(quoted, result.error().message));
    return m_evaluation->isAbandoned() ? result : QString();
}

Result<QString> PieceReader::evaluateTyped(const Format& formula, const void* source, UnknownName unknown,
                                           LocalScope::Names locals) const
{
    const qint64 glances = m_evaluation->glances();
    const Result<QString> result = evaluate(formula, source, unknown, locals);
    return m_evaluation->glances() != glances && liesAmongSecrets() ? QString() : result;
}

std::optional<QString> PieceReader::asDrawn(qint64 glances, const Question& question) const
{
    if (m_evaluation->glances() == glances || m_evaluation->isAbandoned())
        return std::nullopt;
    return askAmongAllPieces(question);
}

bool PieceReader::isTrueAsDrawn(const QString& name) const
{
    const qint64 glances = m_evaluation->glances();
    const bool isTrueInView = isTrue(name);
    const std::optional<QString> drawn =
        asDrawn(glances, [&](const PieceReader& piece) { return flagText(piece.isTrue(name)); });
    return drawn ? *drawn == "true"_L1 : isTrueInView;
}

PropertyValue PieceReader::follow(const QString& name, const void* source) const
{
    PropertyValue value = m_evaluation->ask({m_piece, source}, [&] { return property(name); });
    if (!value)
        m_evaluation->diagnostics().warn(
            Problem::BadExpression,
            Tr::tr("The property %1 has no value: %2").arg(name, value.error().message));
    return value;
}

const Fields& PieceReader::basicState() const
{
    if (!m_basicState)
        m_basicState = m_piece->stateFields(m_piece->traitCount() - 1);
    return *m_basicState;
}

} // namespace hexlens
