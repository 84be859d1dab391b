#include "core/piece/traits/layer.h"

#include "core/base/java.h"
#include "core/codec/sequence.h"
#include "core/piece/piece_reader.h"
#include "core/piece/traits/families.h"

namespace hexlens {
namespace {

QString withoutPlus(const QString& levelName)
{
    if (levelName.startsWith(u'+'))
        return levelName.sliced(1);
    return levelName.endsWith(u'+') ? levelName.chopped(1) : levelName;
}

bool hasNames(const QList<Layer::Level>& levels)
{
    return std::ranges::any_of(levels, [](const Layer::Level& level) { return !level.name.isEmpty(); });
}

QStringList layerName(const TraitType& layer)
{
    return {layer.as<Layer>()->name};
}

} // namespace

std::unique_ptr<const Behaviour> Layer::fromType(const Fields& type)
{
    auto layer = std::make_unique<Layer>();
    layer->name = type.text(field::layer.name);
    const QStringList names = type.list(field::layer.levelNames);
    for (const QString& image : splitSequence(type.text(field::layer.images), ','))
        layer->levels.append({image, names.value(layer->levels.size())});
    layer->m_renames = hasNames(layer->levels);
    layer->offset = type.point(field::layer.xOffset, field::layer.yOffset);
    layer->scale = type.real(field::layer.scale);
    layer->isInShape = !type.flag(field::layer.underWhenSelected);
    if (!type.flag(field::layer.follow))
        return layer;

    layer->m_followed = type.text(field::layer.followed).trimmed();
    if (layer->m_followed.startsWith(u'{'))
        layer->m_formula = Format(layer->m_followed);
    else if (layer->m_followed.size() > 1 && layer->m_followed.startsWith(u'$')
             && layer->m_followed.endsWith(u'$'))
        layer->m_followed = layer->m_followed.sliced(1).chopped(1);
    layer->m_firstValue = type.number(field::layer.firstValue);
    layer->m_onlyIfProperty = type.text(field::layer.onlyIfProperty);
    layer->m_onlyIfValue = type.flag(field::layer.onlyIfValue);
    return layer;
}

std::unique_ptr<const Behaviour> Layer::fromOldType(const Fields& type)
{
    auto layer = std::make_unique<Layer>();
    for (const QString& level : type.rest()) {
        const QStringList parts = splitSequence(level, ',');
        layer->levels.append({parts[0], parts.value(1)});
    }
    if (layer->levels.isEmpty())
        layer->levels.append(Level{});
    layer->m_renames = hasNames(layer->levels);
    layer->offset = type.point(field::oldLayer.xOffset, field::oldLayer.yOffset);
    layer->isInShape = !type.text(field::oldLayer.activateMenu).startsWith(u'_');
    return layer;
}

int Layer::storedLevel(const TraitInPlay& self) const
{
    const int count = toInt(levels.size());
    const QString state = self.state();
    return std::clamp(java::parseInt(QStringView(state).left(state.indexOf(u';'))).value_or(-1), -count,
                      count);
}

int Layer::level(const TraitInPlay& self) const
{
    const Result<int> present = presentLevel(self);
    return present ? *present : storedLevel(self);
}

Result<int> Layer::presentLevel(const TraitInPlay& self) const
{
    const qint64 glances = self.piece().evaluation().glances();
    const Result<int> inView = levelHere(self);
    // Levels that look alike are told as one, since the picture tells no more.
    const std::optional<QString> drawn = self.piece().asDrawn(glances, [&](const PieceReader& piece) {
        const Level* shown = shownLevel(self.on(piece));
        return QString::number(shown ? levels.indexOf(*shown) + 1 : 0);
    });
    return drawn && drawn->toInt() > 0 ? drawn->toInt() : inView;
}

Result<int> Layer::levelHere(const TraitInPlay& self) const
{
    const PieceReader& piece = self.piece();
    const int count = toInt(levels.size());
    const int stored = storedLevel(self);
    if (!follows() || piece.piece().isMasked)
        return stored;

    // The stored level of a layer that follows is often stale.
    const PropertyValue followed =
        m_formula ? PropertyValue(piece.evaluate(*m_formula, this)) : piece.follow(m_followed, this);
    TRY(followed);
    const QString text = followed->value_or(QString());
    const std::optional<int> value = text.isEmpty() ? m_firstValue : java::parseInt(text);
    if (!value)
        return stored;
    const int level = toInt(std::clamp<qint64>(qint64{*value} - m_firstValue + 1, 1, count));
    return stored > 0 ? level : -level;
}

const Layer::Level* Layer::levelAt(int level) const
{
    return level > 0 ? &levels[level - 1] : nullptr;
}

const Layer::Level* Layer::shownLevel(const TraitInPlay& self) const
{
    const PieceReader& piece = self.piece();
    if (!m_onlyIfProperty.isEmpty() && !piece.piece().isMasked
        && piece.isTrueAsDrawn(m_onlyIfProperty) != m_onlyIfValue)
        return nullptr;
    return levelAt(level(self));
}

QString Layer::settledState(const TraitInPlay& self) const
{
    const Level* shown = shownLevel(self);
    return QString::number(shown && *shown != Level{} ? levels.indexOf(*shown) + 1 : -1);
}

QStringList Layer::propertyNames() const
{
    return {name + "_Level"_L1, name + "_Active"_L1, name + "_Image"_L1, name + "_Name"_L1};
}

PropertyValue Layer::property(const QString& property, const TraitInPlay& self) const
{
    if (property.endsWith("_Active"_L1))
        return flagText(self.stateFields().number(field::layerState.level) > 0);
    const Result<int> current = presentLevel(self);
    TRY(current);
    if (property.endsWith("_Level"_L1))
        return QString::number(*current);
    const Level* active = levelAt(*current);
    if (!active)
        return QString();
    return property.endsWith("_Image"_L1) ? active->image : withoutPlus(active->name);
}

void Layer::rename(QString& inner, const TraitInPlay& self) const
{
    const Level* active = m_renames ? levelAt(level(self)) : nullptr;
    if (!active || active->name.isEmpty())
        return;
    const QStringList parts = splitSequence(active->name, '+');
    if (parts.size() == 1)
        inner = self.worded(parts[0]);
    else
        inner = parts[0].isEmpty() ? inner + self.worded(parts[1]) : self.worded(parts[0]) + inner;
}

TraitRows layerTraits()
{
    const char* const title = QT_TRANSLATE_NOOP("hexlens::Trait", "Layer");
    return {
        {.prefix = "emb2"_L1,
         .title = title,
         .type = field::layer,
         .state = field::layerState,
         .makeBehaviour = Layer::fromType,
         .valueNames = layerName},
        {.prefix = "emb"_L1,
         .title = title,
         .type = field::oldLayer,
         .state = field::layerState,
         .makeBehaviour = Layer::fromOldType,
         .successor = "emb2"_L1,
         .valueNames = layerName},
    };
}

} // namespace hexlens
