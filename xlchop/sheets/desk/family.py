from xlchop.sheets.desk.messages import Messages
from xlchop.sheets.desk.model.whole import Model
from xlchop.sheets.desk.views.front import Front
from xlchop.sheets.edition import Plan
from xlchop.sheets.kit.draft import Draft


def build(draft: Draft, plan: Plan) -> None:
    model = Model(draft)
    Front(model, Messages(model))
