# What generated personas vary in. Every group draws from the same lists, and with one seed the
# n-th persona of every group has the same age, place, work and conviction.
first_names: [Aaron, Alice, Andre, Angela, Ben, Beth, Brian, Carla, Carlos, Claire, Dale, Dana,
  David, Denise, Diego, Donna, Edward, Elena, Eric, Erin, Frank, Gloria, Grace, Greg, Hannah, Henry,
  Irene, Isaac, Janet, Jason, Joan, Jorge, Julia, Keith, Kevin, Laura, Leon, Linda, Luis, Marcus,
  Maria, Megan, Nathan, Nina, Omar, Paul, Priya, Rachel, Ray, Rosa, Ruth, Scott, Simon, Sofia,
  Tanya, Terry, Tina, Victor, Walter, Wendy]
last_names: [Adams, Alvarez, Baker, Bell, Brooks, Campbell, Chen, Coleman, Cruz, Diaz, Ellis, Fisher,
  Foster, Garcia, Gray, Hayes, Hoffman, Hughes, Jenkins, Keller, Kim, Larson, Lopez, Meyer, Morales,
  Murphy, Myers, Nguyen, Novak, Ortiz, Patel, Perry, Porter, Price, Reed, Rivera, Russo, Shaw,
  Sullivan, Turner, Wagner, Ward, Watson, Webb, Wright]
ages: [22, 25, 27, 29, 31, 34, 36, 38, 41, 43, 45, 47, 49, 52, 54, 56, 58, 61, 63, 66, 68, 71]
places: [Alabama, Arizona, California, Colorado, Florida, Georgia, Idaho, Illinois, Indiana, Iowa,
  Kansas, Kentucky, Louisiana, Maine, Maryland, Massachusetts, Michigan, Minnesota, Missouri,
  Montana, Nevada, New Jersey, New Mexico, New York, North Carolina, Ohio, Oklahoma, Oregon,
  Pennsylvania, Tennessee, Texas, Utah, Virginia, Washington, Wisconsin]
jobs: [accountant, bank teller, barber, bookkeeper, bus driver, carpenter, cashier, chef,
  civil engineer, dental assistant, electrician, factory worker, farmer, firefighter, florist,
  hotel manager, insurance agent, janitor, lawyer, librarian, mail carrier, mechanic, nurse,
  office manager, paramedic, pharmacist, photographer, plumber, real estate agent, receptionist,
  restaurant owner, sales representative, shop owner, software developer, teacher, truck driver,
  veterinarian, warehouse worker, web designer, welder]
convictions: [calmly, firmly, passionately]
