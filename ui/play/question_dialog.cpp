#include "ui/play/question_dialog.h"

#include "core/queries/chat.h"
#include "ui/dialogs/form_dialog.h"
#include "ui/widgets/controls.h"

#include <QComboBox>
#include <QSpinBox>

namespace hexlens {
namespace {

/// Gives the function that reads the answer.
std::function<QString()> addAnswerField(FormDialog& dialog, const Prompt& question)
{
    const QString text = withoutMarkup(question.text).remove(u'<');
    const QString label = withoutMnemonics(text.isEmpty() ? Tr::tr("Value") : text);
    if (!question.rule.choices.isEmpty()) {
        auto* box = dialog.add("answer", label, new QComboBox);
        for (const ValueRule::Choice& choice : question.rule.choices)
            box->addItem(choice.text, choice.value);
        box->setCurrentIndex(std::max(box->findData(question.value), 0));
        return [box] { return box->currentData().toString(); };
    }
    if (question.rule.editor == ValueRule::Editor::Number) {
        auto* box = dialog.add("answer", label, new QSpinBox);
        box->setRange(question.rule.least, question.rule.most);
        box->setValue(question.value.toInt());
        box->selectAll();
        return [box] { return QString::number(box->value()); };
    }
    auto* field = dialog.add("answer", label, new QLineEdit(question.value));
    field->selectAll();
    return [field] { return field->text(); };
}

} // namespace

QDialog* askModuleQuestions(QWidget* parent, const QString& title, const QList<Prompt>& questions,
                            const std::function<void(const QStringList&)>& use)
{
    auto* dialog = new FormDialog(title, Tr::tr("OK"), parent);
    QList<std::function<QString()>> fields;
    for (const Prompt& question : questions)
        fields.append(addAnswerField(*dialog, question));
    dialog->ask([=]() -> Result<void> {
        QStringList answers;
        for (qsizetype i = 0; i < questions.size(); ++i) {
            TRY(questions[i].accept(answers.emplaceBack(fields[i]())));
        }
        use(answers);
        return {};
    });
    return dialog;
}

} // namespace hexlens
