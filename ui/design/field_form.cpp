#include "ui/design/field_form.h"

#include "core/base/rgba.h"
#include "core/piece/behaviour.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace hexlens {
namespace {

QColor colourOfField(const FormField& field)
{
    const std::optional<Rgba> colour = Rgba::parse(field.value);
    return colour ? QColor(colour->red, colour->green, colour->blue, colour->alpha) : QColor();
}

QIcon swatchOf(const QColor& colour)
{
    QPixmap swatch(16, 16);
    swatch.fill(Qt::gray);
    QPainter(&swatch).fillRect(1, 1, 14, 14,
                               colour.isValid() ? QBrush(colour) : QBrush(Qt::white, Qt::DiagCrossPattern));
    return swatch;
}

QString hintFor(const FormField& field)
{
    if (field.isVassalsOwn)
        return FieldForm::tr("As VASSAL words it");
    switch (field.type) {
    case FieldType::Key: return FieldForm::tr("Ctrl+F, or a name");
    case FieldType::KeyList:
    case FieldType::List:
    case FieldType::ImageList: return FieldForm::tr("With commas between");
    default: return {};
    }
}

} // namespace

FieldForm::FieldForm()
{
    setObjectName("fieldForm"_L1);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_typing.setSingleShot(true);
    connect(&m_typing, &QTimer::timeout, this, [this] {
        for (QWidget* editor : std::as_const(m_editors)) {
            if (const auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && line->isModified())
                emit typed(line->objectName(), line->text());
        }
    });
}

void FieldForm::setForm(const QString& subject, Form form, Offers offers)
{
    form.removeIf([](const FormField& field) { return field.isHidden; });
    const bool onlyGrows =
        subject == m_subject && form.size() >= m_form.size()
        && std::ranges::equal(m_form, form.first(m_form.size()), {}, &FormField::name, &FormField::name);
    m_subject = subject;
    m_form = form;
    m_offers = std::move(offers);
    if (!onlyGrows) {
        // One of the old editors may be sending the signal that has led here.
        for (QWidget* editor : std::exchange(m_editors, {}))
            editor->disconnect(this);
        if (QWidget* old = takeWidget()) {
            old->setParent(this);
            old->hide();
            old->deleteLater();
        }
        auto* page = new QWidget;
        m_rows = new QFormLayout(page);
        m_rows->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
        setWidget(page);
    }
    for (const FormField& field : std::as_const(m_form)) {
        if (!m_editors.contains(field.name))
            addRow(field);
        showValue(field);
    }
}

void FieldForm::addRow(const FormField& field)
{
    const QString name = field.name;
    QWidget* editor = nullptr;
    if (!field.choices.isEmpty()) {
        auto* box = new QComboBox;
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setFocusPolicy(Qt::StrongFocus);
        connect(box, &QComboBox::activated, this,
                [=, this] { emit entered(name, box->currentData().toString()); });
        editor = box;
    } else if (field.type == FieldType::Flag) {
        auto* box = new QCheckBox;
        connect(box, &QCheckBox::clicked, this, [=, this](bool isOn) { emit entered(name, flagText(isOn)); });
        editor = box;
    } else {
        editor = textEditor(field);
    }
    editor->setObjectName(name);
    editor->setAccessibleName(field.title);
    editor->installEventFilter(this);
    QLabel* label = plainLabel(field.title);
    label->setToolTip(plainToolTip(tr("Orders call it \"%1\".").arg(name)));
    m_rows->addRow(label, editor);
    m_editors.insert(name, editor);
}

QWidget* FieldForm::textEditor(const FormField& field)
{
    auto* line = new QLineEdit;
    line->setMaxLength(std::numeric_limits<int>::max());
    connect(line, &QLineEdit::textEdited, this, [this] { m_typing.start(); });
    connect(line, &QLineEdit::editingFinished, this, [=, this] { finishTyping(*line); });
    if (field.type == FieldType::Image || field.type == FieldType::ImageList) {
        QAction* choose = line->addAction(themedIcon("open"), QLineEdit::TrailingPosition);
        choose->setToolTip(tr("Take a picture from a file"));
        connect(choose, &QAction::triggered, this, [=, this] { emit imageWanted(line->objectName()); });
    } else if (field.type == FieldType::Colour) {
        QAction* choose = line->addAction(QIcon(), QLineEdit::TrailingPosition);
        choose->setToolTip(tr("Choose a colour"));
        connect(choose, &QAction::triggered, this, [=, this] {
            auto* dialog = new QColorDialog(colourOfField(fieldOf(*line)), line);
            dialog->setAttribute(Qt::WA_DeleteOnClose);
            connect(dialog, &QColorDialog::colorSelected, this,
                    [=, this](const QColor& colour) { emit entered(line->objectName(), colour.name()); });
            dialog->open();
        });
    }
    return line;
}

void FieldForm::showValue(const FormField& field)
{
    QWidget* editor = m_editors.value(field.name);
    if (auto* flag = qobject_cast<QCheckBox*>(editor)) {
        flag->setChecked(field.value.compare("true"_L1, Qt::CaseInsensitive) == 0);
    } else if (auto* box = qobject_cast<QComboBox*>(editor)) {
        box->clear();
        for (const FormField::Choice& choice : field.choices)
            box->addItem(choice.title.isEmpty() ? choice.value : choice.title, choice.value);
        if (box->findData(field.value) < 0)
            box->addItem(field.value, field.value);
        box->setCurrentIndex(box->findData(field.value));
    } else if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && !line->isModified()) {
        if (line->text() != field.typedValue()) {
            line->setText(field.typedValue());
            line->setCursorPosition(line->hasFocus() ? toInt(line->text().size()) : 0);
        }
        line->setPlaceholderText(hintFor(field));
        if (field.type == FieldType::Colour)
            line->actions().first()->setIcon(swatchOf(colourOfField(field)));
    }
}

FormField FieldForm::fieldOf(const QObject& editor) const
{
    return findField(m_form, editor.objectName()).value_or(FormField{});
}

void FieldForm::finishTyping(QLineEdit& line)
{
    if (!line.isModified() && line.text() == fieldOf(line).typedValue())
        return;
    m_typing.stop();
    line.setModified(false);
    emit entered(line.objectName(), line.text());
}

void FieldForm::commit()
{
    for (QWidget* editor : m_editors.values()) {
        if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && line->isModified())
            finishTyping(*line);
    }
}

/// Esc gives up what was typed, and the arrows step a number.
bool FieldForm::takesKey(QLineEdit& line, const QKeyEvent& key)
{
    const FormField field = fieldOf(line);
    if (key.key() == Qt::Key_Escape) {
        line.setText(field.typedValue());
        emit typingGivenUp();
        return true;
    }
    const bool isNumber = field.type == FieldType::Number || field.type == FieldType::Real;
    if (!isNumber || (key.key() != Qt::Key_Up && key.key() != Qt::Key_Down))
        return false;
    const double step = (field.type == FieldType::Real ? 0.1 : 1) * (key.key() == Qt::Key_Up ? 1 : -1);
    line.setText(QString::number(line.text().toDouble() + step, 'g', 10));
    line.setModified(true);
    m_typing.start();
    return true;
}

bool FieldForm::eventFilter(QObject* watched, QEvent* event)
{
    auto* line = qobject_cast<QLineEdit*>(watched);
    if (event->type() == QEvent::Wheel && qobject_cast<QComboBox*>(watched) != nullptr) {
        event->ignore(); // scrolling past a choice must not change it
        return true;
    }
    if (line == nullptr || m_editors.value(line->objectName()) != line)
        return QScrollArea::eventFilter(watched, event);
    if (event->type() == QEvent::FocusIn && line->completer() == nullptr) {
        if (const QStringList offers = m_offers(fieldOf(*line)); !offers.isEmpty()) {
            auto* completer = new QCompleter(offers, line);
            completer->setCaseSensitivity(Qt::CaseInsensitive);
            completer->setFilterMode(Qt::MatchContains);
            line->setCompleter(completer);
        }
    }
    if (event->type() == QEvent::ShortcutOverride) { // with nothing typed, Undo is the module's
        const auto* key = static_cast<QKeyEvent*>(event);
        return !line->isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    return event->type() == QEvent::KeyPress && takesKey(*line, *static_cast<QKeyEvent*>(event));
}

} // namespace hexlens
