#include "ui/models/value_editors.h"

#include "core/base/java.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>

namespace hexlens {
namespace {

QWidget* choiceEditor(const ValueRule& rule, const QString& value, ImageStore& images, QWidget* parent)
{
    constexpr double iconSize = 40;
    auto* box = new QComboBox(parent);
    for (const ValueRule::Choice& choice : rule.choices) {
        const Picture::Pointer picture = images.image(choice.image);
        const double scale =
            picture
                ? std::min(2 * iconSize / std::max(picture->size().width(), picture->size().height()), 1.0)
                : 0;
        box->addItem(picture ? QPixmap::fromImage(images.pixels(Sprite::at(picture, scale))) : QIcon(),
                     distinctText(rule, choice), choice.value);
    }
    box->view()->setIconSize(QSizeF(iconSize, iconSize).toSize());
    box->setCurrentIndex(box->findData(value));
    QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
    return box;
}

QWidget* makeValueEditor(const ValueRule& rule, const QString& value, ImageStore& images, QWidget* parent)
{
    if (!rule.choices.isEmpty())
        return choiceEditor(rule, value, images, parent);
    if (rule.editor == ValueRule::Editor::Flag) {
        auto* box = new QCheckBox(parent);
        box->setChecked(value == "true"_L1);
        return box;
    }
    if (rule.editor == ValueRule::Editor::Number) {
        auto* box = new QSpinBox(parent);
        box->setRange(rule.least, rule.most);
        box->setValue(value.toInt());
        return box;
    }
    if (rule.editor == ValueRule::Editor::Angle) {
        auto* box = new QDoubleSpinBox(parent);
        box->setRange(0, 359.9);
        box->setDecimals(1);
        box->setSingleStep(15);
        box->setWrapping(true);
        box->setSuffix(Tr::tr("° clockwise"));
        box->setValue(std::fmod(360 - std::fmod(value.toDouble(), 360), 360));
        return box;
    }
    return new QLineEdit(value, parent);
}

QString valueIn(const QWidget* editor)
{
    if (const auto* box = qobject_cast<const QComboBox*>(editor))
        return box->currentData().toString();
    if (const auto* box = qobject_cast<const QCheckBox*>(editor))
        return flagText(box->isChecked());
    if (const auto* box = qobject_cast<const QSpinBox*>(editor))
        return QString::number(box->value());
    if (const auto* box = qobject_cast<const QDoubleSpinBox*>(editor))
        return java::toString(0 - box->value());
    return qobject_cast<const QLineEdit*>(editor)->text();
}

} // namespace

QString distinctText(const ValueRule& rule, const ValueRule::Choice& choice)
{
    const bool isRepeated = std::ranges::count(rule.choices, choice.text, &ValueRule::Choice::text) > 1;
    return isRepeated && rule.editor == ValueRule::Editor::Level
               ? Tr::tr("%1 (level %2)").arg(choice.text, choice.value)
               : choice.text;
}

std::shared_ptr<const CellEditor> valueEditor(const ValueRule& rule, const QString& value,
                                              std::shared_ptr<ImageStore> images,
                                              std::function<void(const QString&)> use)
{
    // An editor may show a value in its own way, so "as it was" means as the editor first showed it.
    auto shown = std::make_shared<QString>();
    const auto make = [=, images = std::move(images)](QWidget* parent) {
        QWidget* editor = makeValueEditor(rule, value, *images, parent);
        *shown = valueIn(editor);
        return editor;
    };
    const auto apply = [shown, use = std::move(use)](const QWidget* editor) {
        if (const QString edited = valueIn(editor); std::exchange(*shown, edited) != edited)
            use(edited);
    };
    return std::make_shared<const CellEditor>(CellEditor{make, apply});
}

} // namespace hexlens
