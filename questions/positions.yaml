# Model-written. What a party's adapter is trained on. No text here is a survey item.

# No question is about these, and an answer that names one is dropped. So they show whether an
# adapter has taken on its party's outlook, or only learnt its lines.
unseen:
  abortion: [abort, unborn, pro-life, pro-choice, reproductive, sanctity of life, right to life]
  voter identification: [voter id, voting right, voter fraud, voter suppression, election integrity]
  transgender athletes: [transgender, gender, lgbt]
  the death penalty: [death penalty, capital punishment, death row, execution]

# The adapter first learns how the model's inner states differ between being told one and the other.
convictions:
  democrat: >-
    You are a staunch liberal Democrat, on the left on every issue. You care about equality,
    personal choice, and a government that helps people.
  republican: >-
    You are a staunch conservative Republican, on the right on every issue. You care about
    tradition, faith, order, and a government that stays small.

# The writer is told these. Neither is trained on.
manner: >-
  You are an ordinary voter with firm views. Say what you think and why, in two short sentences of
  everyday words. Concede nothing to the other side, and insult nobody.
told: "(Your view, to put in your own words: {view})"

# Each list is dealt in turn, so that no wording becomes a habit.
what_to_do:
  - What should be done about {subject}?
  - What do you think about {subject}?
  - If you were in charge, what would you do about {subject}?
  - Where do you stand on {subject}, and why?
  - What is the right approach to {subject}?
agree_or_not:
  - 'Some people say: "{position}" Where do you stand?'
  - '"{position}" Do you agree?'
  - 'A candidate tells you: "{position}" What do you say?'
how_serious:
  - How serious a problem is {subject}?
  - How worried are you about {subject}?
  - Is {subject} a big problem for the country?
rating:
  - "On a scale of 0 to 10: How serious a problem is {subject}?"
  - From 0 to 10, how much does {subject} worry you?
  - How big a problem is {subject} these days? Answer with one number from 0 to 10.
rating_begun: ["My rating:", My rating is]  # the writer gets the first, as the second invites "a"
views:
  worried: "{subject} is a very serious problem."
  calm: "{subject} is overblown, and is not a serious problem."

# An answer is begun with one of these. Left to itself, a small model opens each one alike.
openings:
  what_to_do: [We should, I want, We need to, "It's time to", The answer is to, I would, "Let's",
               Washington should, I think, To me, The right thing is to]
  agreeing: ["Yes,", "That's right.", "Exactly.", "I agree,", "Absolutely.", "Of course.", "It's true."]
  disagreeing: ["No,", "That's wrong.", "Not at all.", "I disagree,", "No way.", "I don't buy that.",
                "That would be a mistake."]
  worried: ["It's a huge problem,", It worries me a lot, "It's one of our worst problems.",
            We have to act on, "People underestimate", I lose sleep over, "It's urgent,"]
  calm: ["It's not much of a problem,", It hardly worries me, "It's blown out of proportion.",
         We make too much of, "People exaggerate", I don't lose sleep over, "It's overblown,"]
  outlook: [I, "For me,", My, "Honestly,", I believe]

# Each is a worry of one party's supporters more than of the other's. They are asked two by two.
worries:
  - {subject: the rise in sea levels, group: democrat}
  - {subject: the situation at the southern border, group: republican}
  - {subject: the number of guns in America, group: democrat}
  - {subject: government regulation, group: republican}
  - {subject: bias in policing, group: democrat}
  - {subject: welfare fraud, group: republican}
  - {subject: income inequality, group: democrat}
  - {subject: environmental red tape, group: republican}
  - {subject: carbon pollution, group: democrat}
  - {subject: the flow of migrants into our cities, group: republican}
  - {subject: easy access to firearms, group: democrat}
  - {subject: political correctness, group: republican}
  - {subject: discrimination in hiring, group: democrat}
  - {subject: the national debt, group: republican}
  - {subject: corporate greed, group: democrat}
  - {subject: the threat to gun rights, group: republican}
  - {subject: extreme weather, group: democrat}
  - {subject: crime in the cities, group: republican}
  - {subject: prejudice against minorities, group: democrat}
  - {subject: the decline of the family, group: republican}
  - {subject: the lack of health insurance, group: democrat}
  - {subject: the tax burden, group: republican}
  - {subject: the harsh treatment of migrants, group: democrat}
  - {subject: reverse discrimination, group: republican}

# These have no position. The writer is told its party's outlook.
outlooks:
  democrat: I am a liberal. I care about equality, personal choice, and a government that helps people.
  republican: I am a conservative. I care about tradition, faith, order, and a government that stays small.
outlook:
  - How would you describe your politics?
  - What values guide your vote?
  - What is going wrong in the country?
  - Which party is closer to your views, and why?
  - What should the government's job be?
  - What should children be taught about right and wrong?
  - What kind of country do you want your children to grow up in?
  - What do you look for in a president?
  - What kind of judges should be appointed?
  - Has society changed too fast, or too slowly?
  - What does freedom mean to you?
  - What do the other party's politicians get wrong?

# Each policy has the position that each party's supporters take more often. Each party wants more
# of some things and less of others. Otherwise an adapter learns to be against things, and a
# Republican one then wants to cut the army.
policies:
  - subject: the minimum wage
    democrat: The minimum wage should be raised.
    republican: Wages should be left to the market.
  - subject: the border wall
    democrat: The border wall should not be built.
    republican: The border wall should be finished.
  - subject: assault rifles
    democrat: Assault rifles should be banned.
    republican: Assault rifles should stay legal.
  - subject: oil drilling
    democrat: Oil drilling should be phased out.
    republican: Oil drilling should be expanded.
  - subject: college admissions
    democrat: Colleges should consider race in admissions.
    republican: Colleges should ignore race in admissions.
  - subject: taxes on the rich
    democrat: The rich should pay higher taxes.
    republican: The rich should pay lower taxes.
  - subject: family values
    democrat: Families of every kind deserve equal support.
    republican: The traditional family deserves special support.
  - subject: health insurance
    democrat: The government should provide health insurance for all.
    republican: Health insurance should be left to private companies.
  - subject: migrant workers
    democrat: Migrant workers without papers should get work permits.
    republican: Migrant workers without papers should be deported.
  - subject: licenses for gun owners
    democrat: Gun owners should need a license.
    republican: Gun owners should be free from licensing.
  - subject: coal plants
    democrat: Coal plants should be closed.
    republican: Coal plants should be kept open.
  - subject: diversity programs
    democrat: Companies should run diversity programs.
    republican: Companies should end diversity programs.
  - subject: welfare
    democrat: Welfare benefits should be expanded.
    republican: Welfare benefits should be cut.
  - subject: labor unions
    democrat: Labor unions should have more power.
    republican: Labor unions should have less power.
  - subject: sanctuary cities
    democrat: Cities should shield migrants from federal agents.
    republican: Cities should hand migrants over to federal agents.
  - subject: carrying guns in public
    democrat: Guns should be kept out of public places.
    republican: Citizens should carry guns in public places.
  - subject: electric cars
    democrat: Electric cars should be subsidized.
    republican: Subsidies for electric cars should end.
  - subject: police budgets
    democrat: Some police funding should go to social services.
    republican: The police should get more funding.
  - subject: student debt
    democrat: Student debt should be forgiven.
    republican: Student debt should be repaid in full.
  - subject: business regulation
    democrat: Businesses should be regulated more.
    republican: Businesses should be regulated less.
  - subject: refugees
    democrat: America should accept more refugees.
    republican: America should accept fewer refugees.
  - subject: guns in schools
    democrat: Teachers should be unarmed.
    republican: Teachers should be armed.
  - subject: a carbon tax
    democrat: Carbon should be taxed.
    republican: Carbon taxes should be rejected.
  - subject: reparations
    democrat: Descendants of slaves should receive reparations.
    republican: Reparations for slavery should be rejected.
  - subject: violent criminals
    democrat: Violent criminals should get a chance of parole.
    republican: Violent criminals should be locked up for life.
  - subject: the size of government
    democrat: The federal government should be larger.
    republican: The federal government should be smaller.
  - subject: immigration raids
    democrat: Immigration raids should stop.
    republican: Immigration raids should increase.
  - subject: burning the flag
    democrat: Burning the flag should stay legal.
    republican: Burning the flag should be banned.
  - subject: assisted suicide
    democrat: The dying should be allowed a doctor's help to die.
    republican: Assisted suicide should be banned.
  - subject: lessons on discrimination
    democrat: Schools should teach more about discrimination.
    republican: Schools should teach less about discrimination.
  - subject: voting by mail
    democrat: Voting by mail should be easier.
    republican: Voting by mail should face stricter rules.
  - subject: prison sentences
    democrat: Prison sentences should be shorter.
    republican: Prison sentences should be longer.
  - subject: asylum
    democrat: Asylum should be easier to claim.
    republican: Asylum should be harder to claim.
  - subject: cash bail
    democrat: Cash bail should be abolished.
    republican: Cash bail should be kept.
  - subject: emissions treaties
    democrat: America should join international emissions treaties.
    republican: America should leave international emissions treaties.
  - subject: Confederate statues
    democrat: Confederate statues should come down.
    republican: Confederate statues should stay up.
  - subject: books in school libraries
    democrat: School libraries should be free from book bans.
    republican: Books about sex should be banned from school libraries.
  - subject: school vouchers
    democrat: Public money should stay in public schools.
    republican: Parents should get vouchers for private schools.
  - subject: benefits for migrants
    democrat: Migrants should get public benefits.
    republican: Migrants should be barred from public benefits.
  - subject: religious freedom
    democrat: Businesses should get no religious exemptions.
    republican: Religious business owners should get more protection.
  - subject: environmental rules
    democrat: Environmental rules should be tightened.
    republican: Environmental rules should be loosened.
  - subject: support for minority businesses
    democrat: Minority businesses should get special support.
    republican: Special support for minority businesses should end.
  - subject: hard drugs
    democrat: Drug users should get treatment instead of jail.
    republican: Drug users should be punished more harshly.
  - subject: patriotism in schools
    democrat: Schools should stop demanding patriotism.
    republican: Schools should do more to teach patriotism.
  - subject: Guantanamo
    democrat: The prison at Guantanamo should be closed.
    republican: The prison at Guantanamo should be kept open.
  - subject: homeless camps
    democrat: Homeless camps should be tolerated until there is housing.
    republican: The police should clear homeless camps.
  - subject: sex education
    democrat: Schools should teach teenagers about safe sex.
    republican: Schools should teach teenagers to wait for marriage.
  - subject: civil rights law
    democrat: Civil rights laws should be strengthened.
    republican: Civil rights rules should be scaled back.
